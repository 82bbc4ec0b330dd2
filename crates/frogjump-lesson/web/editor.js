// The code editor. A text area with invisible text takes the typing, and a coloured copy lies over it.

import { coloursOf, linesOf, painted } from "./colours.js";
import { find, html } from "./dom.js";
import { breakLine, difference, erase, indent, toggleComments, type } from "./typing.js";
import { UndoHistory } from "./undo-history.js";

/** @import { Draft } from "./types" */

/** @typedef {"error" | "hinted" | "current"} Mark */

export class Editor {
  #box = find("editor", HTMLElement);
  #area = find("source", HTMLTextAreaElement);
  #lines = find("lines", HTMLElement);
  #onEdit;
  /** By the name of the file. @type {Map<string, UndoHistory>} */
  #histories = new Map();
  #history = new UndoHistory("");
  #language = "";
  /** The text that the copy shows, and its colours. */
  #drawn = { text: "", colours: "" };
  #isColouring = false;
  /** The selection just before the latest change, which Undo brings back. */
  #selection = { start: 0, end: 0 };
  /** Tab indents only after the user has typed or clicked here. Until then it moves the focus on. */
  #doesTabIndent = false;

  /** @param {(before: string) => void} onEdit called after each change that the user makes */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#area.addEventListener("keydown", (event) => this.#press(event));
    this.#area.addEventListener("beforeinput", (event) => this.#intercept(event));
    this.#area.addEventListener("input", () => this.#edited());
    this.#area.addEventListener("blur", () => (this.#doesTabIndent = false));
    this.#area.addEventListener("click", () => (this.#doesTabIndent = true));
    this.#area.addEventListener("keyup", ({ key }) => {
      if (/^(Arrow|Home|End|Page)/.test(key) && !this.#hasSelection) this.#revealCaret();
    });
  }

  get value() {
    return this.#area.value;
  }

  /**
   * Shows a file. If its text has changed since it was last shown, Ctrl-Z undoes that.
   * @param {string} name @param {string} language @param {string} text
   */
  open(name, language, text) {
    const history = this.#histories.get(name) ?? new UndoHistory(text);
    const caret = history === this.#history ? this.#area.selectionStart : 0;
    if (history !== this.#history) {
      this.#box.scrollTo(0, 0);
      this.#drawn = { text: "", colours: "" };
    }
    this.#histories.set(name, history);
    this.#history = history;
    this.#language = language;
    this.#put({ text, start: caret, end: caret });
    history.record(this.value, { start: caret, end: caret });
    this.#redraw();
  }

  lock() {
    this.#area.readOnly = true;
  }

  /** Changes the text as the user would, so that Ctrl-Z undoes it. @param {string} text */
  replace(text) {
    const { at } = difference(this.value, text);
    this.#apply({ text, start: at, end: at });
  }

  /** Puts a mark on these lines and no others, until the text changes. @param {Mark} mark @param {(number | null | undefined)[]} numbers from 1 */
  mark(mark, ...numbers) {
    [...this.#lines.children].forEach((line, index) =>
      line.classList.toggle(mark, numbers.includes(index + 1)),
    );
    const first = this.#lines.querySelector(`:scope > .${mark}`);
    if (!(first instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = this.#box;
    if (first.offsetTop < scrollTop || first.offsetTop > scrollTop + clientHeight - 40)
      this.#box.scrollTop = first.offsetTop - clientHeight / 2;
  }

  /** @param {number} line */
  goTo(line) {
    const before = this.value.split("\n").slice(0, line - 1);
    const at = before.reduce((length, text) => length + text.length + 1, 0);
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(at, at);
    this.#revealCaret();
  }

  /** @returns {Draft} */
  get #draft() {
    return { text: this.value, start: this.#area.selectionStart, end: this.#area.selectionEnd };
  }

  get #hasSelection() {
    return this.#area.selectionStart !== this.#area.selectionEnd;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, shiftKey, altKey, isComposing } = event;
    if (this.#area.readOnly || altKey || isComposing) return;
    const hasCommandKey = event.ctrlKey || event.metaKey;
    const letter = key.toLowerCase();
    if (hasCommandKey && (letter === "z" || letter === "y")) {
      event.preventDefault();
      this.#apply(
        letter === "z" && !shiftKey
          ? this.#history.undo(this.#draft)
          : this.#history.redo(this.#draft),
      );
    } else if (hasCommandKey && key === "/") {
      event.preventDefault();
      this.#apply(toggleComments(this.#draft, this.#language));
    } else if (key === "Tab" && this.#doesTabIndent && !hasCommandKey) {
      event.preventDefault();
      this.#apply(indent(this.#draft, shiftKey));
    }
    if (!["Tab", "Shift", "Control", "Meta"].includes(key)) this.#doesTabIndent = key !== "Escape";
  }

  /** Phones' keyboards and the browser's menu report what they do here, and not as keys. @param {InputEvent} event */
  #intercept(event) {
    this.#selection = this.#draft;
    if (this.#area.readOnly || event.isComposing || !event.cancelable) return;
    const draft = this.#outcomeOf(event);
    if (draft || event.inputType.startsWith("history")) event.preventDefault();
    this.#apply(draft);
  }

  /** @param {InputEvent} event */
  #outcomeOf({ inputType, data }) {
    switch (inputType) {
      case "insertText":
        return data?.length === 1 ? type(this.#draft, data, this.#language) : null;
      case "insertLineBreak":
        return breakLine(this.#draft, this.#language);
      case "deleteContentBackward":
        return erase(this.#draft);
      case "historyUndo":
        return this.#history.undo(this.#draft);
      case "historyRedo":
        return this.#history.redo(this.#draft);
      default:
        return null;
    }
  }

  /** @param {Draft | null} draft */
  #apply(draft) {
    if (!draft) return;
    this.#selection = this.#draft;
    this.#put(draft);
    this.#edited();
  }

  /** @param {Draft} draft */
  #put({ text, start, end }) {
    this.#area.value = text;
    this.#area.setSelectionRange(start, end);
  }

  #edited() {
    const before = this.#drawn.text;
    if (before !== this.value) {
      this.#history.record(this.value, this.#selection);
      this.#redraw();
      this.#onEdit(before);
    }
    if (document.activeElement === this.#area) this.#revealCaret();
  }

  /** Draws the text at once. What has not changed keeps its colours until the new ones arrive. */
  #redraw() {
    const { text, colours } = this.#drawn;
    const { at, removed, added } = difference(text, this.value);
    const continued = (colours[at - 1] ?? " ").repeat(added);
    for (const line of this.#lines.children) line.className = "";
    this.#draw(colours.slice(0, at) + continued + colours.slice(at + removed));
    this.#colour();
  }

  /** Asks for the colours, one request at a time, until they fit the latest text. */
  async #colour() {
    if (this.#isColouring) return;
    this.#isColouring = true;
    const code = { language: this.#language, source: this.value };
    const colours = await coloursOf(code);
    this.#isColouring = false;
    if (code.source !== this.value || code.language !== this.#language) this.#colour();
    else if (colours !== null) this.#draw(colours);
  }

  /** @param {string} colours */
  #draw(colours) {
    this.#drawn = { text: this.value, colours };
    const lines = linesOf(this.value, colours);
    while (this.#lines.children.length > lines.length) this.#lines.lastChild?.remove();
    lines.forEach(({ text, colours }, index) => {
      const line = this.#lines.children[index] ?? this.#lines.appendChild(html("div"));
      if (line.textContent === text && line.getAttribute("data-colours") === colours) return;
      line.setAttribute("data-colours", colours);
      line.replaceChildren(...painted(text, colours));
    });
    // The text area has just grown with the copy. It must not stay scrolled, or the two would part.
    this.#area.scrollTo(0, 0);
  }

  /** Scrolls to an invisible mark, which stands after an invisible copy of the text before the caret. */
  #revealCaret() {
    const mark = html("span");
    const before = this.value.slice(0, this.#area.selectionEnd);
    find("before-caret", HTMLElement).replaceChildren(before, mark);
    mark.scrollIntoView({ block: "nearest", inline: "nearest" });
    find("before-caret", HTMLElement).replaceChildren();
  }
}
