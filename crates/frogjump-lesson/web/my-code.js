// The code in the editor: which file it is, and how it is kept so that none is ever lost.

import { offerOpening, saveFile } from "./code-files.js";
import { button, find } from "./dom.js";
import { ACCEPTED, isLargeCut, keepVersion, storeCode, storedCode } from "./drafts.js";
import { EarlierVersions } from "./earlier-versions.js";
import { Editor } from "./editor.js";
import { ProblemCard } from "./problem-card.js";
import { keep } from "./progress.js";

/** @import { SolutionFile, Submission } from "./types" */

/**
 * @typedef {object} Listener
 * @property {() => void} onFile Another file has been opened.
 * @property {() => void} onText The text has changed.
 */

const NOT_KEPT = "This browser does not keep your code, so copy it before you leave.";
const BOTH_WROTE = "Another tab had changed this code. Its text is under “Earlier versions”.";

export class MyCode {
  editor = new Editor((before) => this.#edited(before));
  card = new ProblemCard(() => this.open());
  #earlier = new EarlierVersions((code) => this.replace(code, "Before an older version"));
  #warning = find("code-warning", HTMLElement);
  #listener;
  #isFollowing = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    find("restart", HTMLElement).addEventListener("click", () =>
      this.replace(this.card.starter, "Before a reset"),
    );
    find("save-file", HTMLElement).addEventListener("click", () =>
      saveFile(this.exercise.name, this.submission),
    );
    offerOpening(
      (source, language) => this.#takeFile(source, language),
      (why) => (this.#warning.textContent = why),
    );
    // A tab that was asleep has missed its storage events.
    for (const event of ["storage", "focus", "pageshow"])
      addEventListener(event, () => this.#catchUp());
  }

  /** @returns {Submission} */
  get submission() {
    return { language: this.card.language, source: this.editor.value };
  }

  /** Opens the file that the menus name. */
  open() {
    const { file, language, starter } = this.card;
    this.editor.open(file, language, storedCode(file) ?? starter);
    this.#earlier.list(file, language);
    this.#offerToMove();
    this.#listener.onFile();
  }

  /** @param {string} problem */
  choose(problem) {
    if (this.#isFollowing) return;
    this.card.set(problem, this.card.language);
    this.open();
  }

  /** Replaces the whole text, and keeps what it was. @param {string} code @param {string} why */
  replace(code, why) {
    this.#keepVersion(this.editor.value, why);
    this.editor.replace(code);
  }

  /** The problem that the code is judged on. Its function's name decides that. */
  get exercise() {
    return this.card.otherProblemIn(this.editor.value) ?? this.card.exercise;
  }

  /** Code that has another problem's function stays where it is, until the user moves it. */
  #offerToMove() {
    const offer = find("code-offer", HTMLElement);
    const { name, title } = this.exercise;
    if (name === this.card.exercise.name) return offer.replaceChildren();
    if (offer.textContent?.includes(`“${title}”`)) return;
    const move = () => {
      const source = this.editor.value;
      this.choose(name);
      this.replace(source, "Before other code was moved here");
    };
    const noticed = `This code has the function of “${title}”, and is judged as that. `;
    offer.replaceChildren(noticed, button("Copy it to that problem", move, { class: "link" }));
  }

  /** @param {string} source @param {string} [language] */
  #takeFile(source, language = this.card.language) {
    if (this.#isFollowing) return;
    this.#warning.textContent = "";
    this.card.set(this.card.exercise.name, language);
    this.open();
    this.replace(source, "Before a file was opened");
  }

  /** @param {string} problem @param {Submission} submission */
  noteAccepted(problem, { language, source }) {
    const file = `${problem} ${language}`;
    keep((saved) => (saved.solved = [...new Set([...saved.solved, file])]));
    this.card.showSolved();
    if (this.#isFollowing) return;
    keepVersion(file, source, ACCEPTED);
    this.#earlier.list(this.card.file, this.card.language);
  }

  /** From now on the editor shows a file on disk, and cannot be typed in. */
  beginFollowing() {
    this.#isFollowing = true;
    this.editor.lock();
    this.card.lock();
    for (const id of ["restart", "open-file", "save-file"]) find(id, HTMLElement).hidden = true;
  }

  /** @param {SolutionFile} file */
  showFollowed({ name, language, source }) {
    this.card.set((this.card.otherProblemIn(source) ?? this.card.exercise).name, language);
    this.editor.open(name, language, source);
    find("editor-hint", HTMLElement).textContent =
      `This is ${name}. It is judged each time that you save it in your editor.`;
    this.#listener.onFile();
  }

  /** @param {string} before */
  #edited(before) {
    const source = this.editor.value;
    this.#offerToMove();
    const stored = storedCode(this.card.file) ?? before;
    if (stored !== before) {
      this.#warning.textContent = BOTH_WROTE;
      this.#keepVersion(stored, "Written in another tab");
    }
    if (isLargeCut(before, source)) this.#keepVersion(before, "Before a large change");
    if (!storeCode(this.card.file, source)) this.#warning.textContent = NOT_KEPT;
    this.#listener.onText();
  }

  /** Takes over what another tab has written. */
  #catchUp() {
    if (this.#isFollowing) return;
    const { file, language } = this.card;
    const before = this.editor.value;
    const stored = storedCode(file) ?? before;
    this.card.showSolved();
    if (stored === before) return;
    if (isLargeCut(before, stored)) this.#keepVersion(before, "Before another tab changed it");
    this.editor.open(file, language, stored);
    this.#earlier.list(file, language);
    this.#offerToMove();
    this.#listener.onText();
  }

  /** @param {string} code @param {string} why */
  #keepVersion(code, why) {
    const { file, language, starter } = this.card;
    if (!code.trim() || code === starter) return;
    if (!keepVersion(file, code, why)) this.#warning.textContent = NOT_KEPT;
    this.#earlier.list(file, language);
  }
}
