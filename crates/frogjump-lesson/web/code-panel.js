// Shows a method's pseudocode or its model solution, and marks the line of the current step.

import { address, remember } from "./address.js";
import { coloursOf, linesOf, painted } from "./colours.js";
import { find, html, reveal } from "./dom.js";
import { keep, progress } from "./progress.js";
import { boot } from "./source.js";

/** @import { Listing, Step } from "./types" */

export class CodePanel {
  #list;
  #menu = find("listing", HTMLSelectElement);
  /** @type {Listing[]} */
  #listings = [];
  /** @type {Step | null} */
  #step = null;
  /** The name of the listing to show. */
  #chosen = address.get("language") ?? (boot.kind === "river" ? boot.listing : progress().listing);
  /** @type {number[]} */
  #lineNumbers = [];

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    this.#menu.addEventListener("change", () => {
      this.#chosen = this.#menu.value;
      keep((saved) => (saved.listing = this.#chosen));
      this.#fill();
      this.mark(this.#step);
    });
  }

  /** @param {Listing[]} listings One method's code, in every language. */
  load(listings) {
    this.#listings = listings;
    this.#menu.replaceChildren(...listings.map(({ name, title }) => new Option(title, name)));
    this.#fill();
  }

  #fill() {
    const listing = this.#listings.find(({ name }) => name === this.#chosen) ?? this.#listings[0];
    this.#menu.value = listing.name;
    this.#lineNumbers = listing.line_numbers;
    const items = listing.lines.map((line) => {
      const item = html("li", {}, line);
      // The rest of a line that wraps is set in from its own indent.
      item.style.setProperty("--indent", `${line.replaceAll("\t", "    ").search(/\S|$/)}ch`);
      return item;
    });
    this.#list.replaceChildren(...items);
    this.#list.ariaLabel = listing.title;
    this.#list.classList.toggle("source", listing.name !== "pseudocode");
    if (listing.name === "pseudocode") return remember({ language: "" });
    if (listing.name !== "yours") remember({ language: listing.name });
    this.#colour(listing, items);
  }

  /** @param {Listing} listing @param {Element[]} items */
  async #colour({ name, lines, colours }, items) {
    const source = lines.join("\n");
    const coloured = linesOf(source, colours ?? (await coloursOf({ language: name, source })));
    items.forEach((item, index) =>
      item.replaceChildren(...painted(coloured[index].text, coloured[index].colours)),
    );
  }

  /** @param {Step | null} step */
  mark(step) {
    this.#step = step;
    const lines = [...this.#list.querySelectorAll("li")];
    const current = step && lines[this.#lineNumbers[step.line - 1] - 1];
    for (const line of lines) line.ariaCurrent = line === current ? "step" : null;
    if (current) reveal(current);
  }
}
