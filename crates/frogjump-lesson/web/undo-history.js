// The undo history of one file. The browser's own is shared by all that a text area has ever held.

import { difference } from "./typing.js";

/** @import { Draft } from "./types" */

const MOST_STEPS = 1000;

export class UndoHistory {
  /** What Undo brings back, the oldest first. @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  /** Where a letter must go to be part of the last step, so that a word is undone as one. */
  #endOfWord = -1;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** @param {string} text @param {{start: number, end: number}} before the selection before the change */
  record(text, { start, end }) {
    if (text === this.text) return;
    const { at, removed, added } = difference(this.text, text);
    const isLetter = removed === 0 && added === 1 && /\w/.test(text[at]);
    if (!isLetter || at !== this.#endOfWord) this.#past.push({ text: this.text, start, end });
    if (this.#past.length > MOST_STEPS) this.#past.shift();
    this.#endOfWord = isLetter ? at + 1 : -1;
    this.#future = [];
    this.text = text;
  }

  /** @param {Draft} now */
  undo(now) {
    return this.#move(now, this.#past, this.#future);
  }

  /** @param {Draft} now */
  redo(now) {
    return this.#move(now, this.#future, this.#past);
  }

  /** @param {Draft} now @param {Draft[]} from @param {Draft[]} to */
  #move(now, from, to) {
    const draft = from.pop();
    if (!draft) return null;
    to.push(now);
    this.text = draft.text;
    this.#endOfWord = -1;
    return draft;
  }
}
