// The field for an input of the learner's own. Only the learner writes in it.

import { find } from "./dom.js";
import { keep, progress } from "./progress.js";

/** @import { Exercise } from "./types" */

export class OwnInput {
  #field = find("own-input", HTMLInputElement);
  /** The name under which its text is kept. */
  #key = "";

  /** @param {(input: string) => void} onRun */
  constructor(onRun) {
    this.#field.addEventListener("input", () =>
      keep(({ inputs }) => (inputs[this.#key] = this.#field.value)),
    );
    find("own-form", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      onRun(this.#field.value || this.#field.placeholder);
    });
  }

  /** @param {Exercise} exercise */
  askFor({ name, takes_river, example }) {
    const kind = takes_river ? "river" : example.includes("[") ? "input" : "distance";
    this.#key = kind === "input" ? name : kind;
    find("own-label", HTMLElement).textContent = `Your own ${kind}`;
    this.#field.placeholder = example;
    this.#field.value = progress().inputs[this.#key] ?? "";
  }
}
