// A hint, which opens one level at a time. The last level of a fix can be applied and undone.

import { coloursOf, linesOf, painted } from "./colours.js";
import { button, find, html } from "./dom.js";
import { paragraphs } from "./report.js";

/** @import { DiffLine, Fix, HintReply, Submission } from "./types" */

/**
 * @typedef {object} Hint
 * @property {string} source The code that it is about.
 * @property {Element[][]} levels
 * @property {string[]} offers The label of the button that opens each level after the first.
 * @property {Fix} [fix] The first that the learner should make.
 */

/**
 * What the panel does to the rest of the view.
 * @typedef {object} Actions
 * @property {(line: number) => void} goTo
 * @property {(lines: number[]) => void} mark
 * @property {() => void} showInRun
 * @property {(levels: number) => void} onOpen
 * @property {((source: string) => void) | null} replace It is null if the code cannot be edited here.
 */

/** Lays a reply out as levels, or returns null if it has no help. @param {HintReply} reply @param {Submission} code @returns {Promise<Hint | null>} */
export async function hintFrom({ fixes: [fix], diff, levels: texts }, { language, source }) {
  const levels = /** @type {Element[][]} */ (texts.map((text) => paragraphs(...text.split("\n"))));
  if (!levels.length) return null;
  if (!fix) return { source, levels, offers: ["The next step", "The last step"] };
  /** @param {string} source */
  const coloured = async (source) => linesOf(source, await coloursOf({ language, source }));
  const [before, after] = [await coloured(source), await coloured(fix.source)];
  /** The lines lose the indent that they share, so that they fit on a phone. @param {DiffLine[]} quoted */
  const quote = (quoted) => {
    const lines = quoted.map((it) => ({
      ...it,
      ...(it.sign === "+" ? after : before)[it.number - 1],
    }));
    const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
    const rows = lines.map(({ sign, number, text, colours }) => {
      const margin = html("span", { class: "margin" }, `${String(number).padStart(3)} ${sign} `);
      return html(
        "div",
        { "data-sign": sign },
        margin,
        ...painted(text.slice(indent), colours.slice(indent)),
      );
    });
    return html("pre", {}, ...rows);
  };
  levels[0].push(quote(fix.lines.map((number) => ({ sign: " ", number }))));
  levels.push([quote(diff)]);
  return { source, levels, offers: ["What happens there?", "Show the change"], fix };
}

export class HintPanel {
  #card = find("hint-card", HTMLElement);
  #levels = find("hint-levels", HTMLElement);
  #controls = find("hint-controls", HTMLElement);
  #actions;
  /** @type {Hint | null} */
  #hint = null;
  #opened = 0;
  /** The code that the editor holds now. */
  #source = "";

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /** Whether there is a hint for the code as it is now. */
  get isCurrent() {
    return this.#hint?.source === this.#source;
  }

  /** Shows the first levels of a hint, or nothing. @param {Hint | null} hint */
  load(hint, levels = 1) {
    this.#hint = hint;
    this.#opened = 0;
    this.#levels.replaceChildren();
    this.#card.hidden = !hint;
    this.#actions.mark([]);
    for (let level = 0; level < levels; level++) this.openNext();
  }

  openNext() {
    if (!this.#hint) return;
    const level = this.#hint.levels[this.#opened];
    if (level) {
      this.#opened++;
      this.#levels.append(...level);
      this.#actions.onOpen(this.#opened);
    }
    this.follow(this.#source);
    this.#controls.scrollIntoView({ block: "nearest" });
  }

  /** Offers only what fits the code as it is now. @param {string} source */
  follow(source) {
    this.#source = source;
    if (!this.#hint) return;
    const hadFocus = this.#controls.contains(document.activeElement);
    this.#controls.replaceChildren(...this.#controlsFor(this.#hint));
    if (hadFocus) this.#controls.querySelector("button")?.focus();
    if (this.isCurrent) this.#actions.mark(this.#hint.fix?.lines ?? []);
  }

  /** @param {Hint} hint */
  #controlsFor({ source, offers, fix }) {
    const { goTo, replace, showInRun } = this.#actions;
    const offer = offers[this.#opened - 1];
    if (!offer && replace && this.#source === fix?.source) {
      const undo = button("Undo the change", () => replace(source));
      return [undo, html("span", {}, "The change is in your code.")];
    }
    if (!this.isCurrent) return [html("span", {}, "This hint is for the code as it was before.")];
    const controls = [];
    if (offer) controls.push(button(offer, () => this.openNext()));
    else if (fix && replace) controls.push(button("Apply the change", () => replace(fix.source)));
    if (fix) controls.push(button(`Go to line ${fix.lines[0]}`, () => goTo(fix.lines[0])));
    if (fix && this.#opened > 1) controls.push(button("Show it in my run", showInRun));
    return controls;
  }
}
