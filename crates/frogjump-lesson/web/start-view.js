// The path through the problems, which a first visit opens on.

import { button, find, html } from "./dom.js";
import { progress } from "./progress.js";
import { exercises } from "./source.js";

export class StartView {
  #write;

  /** @param {(problem: string) => void} write opens the editor on a problem */
  constructor(write) {
    this.#write = write;
  }

  enter() {
    const solved = progress().solved.map((file) => file.split(" ")[0]);
    const next = exercises.find(({ name }) => !solved.includes(name));
    const offers = exercises.map(({ name, title, adds }) => {
      const label = title + (solved.includes(name) ? " ✓" : "");
      const look = { class: name === next?.name ? "primary" : "" };
      return html(
        "li",
        { class: "card" },
        button(label, () => this.#write(name), look),
        html("p", {}, adds),
      );
    });
    find("path", HTMLElement).replaceChildren(...offers);
  }
}
