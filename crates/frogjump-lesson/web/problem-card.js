// The choice of problem and language, and what goes with it: the statement and the model solution.

import { showCode } from "./colours.js";
import { find, html } from "./dom.js";
import { keep, progress } from "./progress.js";
import { exercises } from "./source.js";

export class ProblemCard {
  #problem = find("problem", HTMLSelectElement);
  #language = find("language", HTMLSelectElement);
  #model = find("model-details", HTMLDetailsElement);

  /** @param {() => void} onChoice called when the user has chosen in a menu */
  constructor(onChoice) {
    this.#problem.append(...exercises.map(({ name, title }) => new Option(title, name)));
    for (const menu of [this.#problem, this.#language]) {
      menu.addEventListener("change", () => {
        this.set(this.#problem.value, this.language);
        onChoice();
      });
    }
    this.#model.addEventListener("toggle", () => {
      const code = { language: this.language, source: this.exercise.models[this.language] };
      if (this.#model.open) showCode(find("model", HTMLElement), code);
    });
    this.set(progress().problem, progress().language);
  }

  get exercise() {
    return exercises[this.#problem.selectedIndex];
  }

  get language() {
    return this.#language.value;
  }

  /** The name under which the code for this choice is kept. */
  get file() {
    return `${this.exercise.name} ${this.language}`;
  }

  get starter() {
    return this.exercise.starters[this.language];
  }

  /** @param {string} problem @param {string} language */
  set(problem, language) {
    this.#problem.value = problem;
    this.#language.value = language;
    for (const menu of [this.#problem, this.#language])
      menu.selectedIndex = Math.max(menu.selectedIndex, 0);
    keep((saved) => Object.assign(saved, { problem: this.exercise.name, language: this.language }));
    const paragraphs = this.exercise.statement.map((text) => html("p", {}, text));
    find("statement", HTMLElement).replaceChildren(...paragraphs);
    this.#model.open = false;
    find("model", HTMLElement).replaceChildren();
    this.showSolved();
  }

  /** A followed file makes both choices. */
  lock() {
    this.#problem.disabled = this.#language.disabled = true;
  }

  /** Says in the menu which languages cannot be judged. @param {(language: string) => boolean} cannotRun */
  markLanguages(cannotRun) {
    for (const option of this.#language.options)
      if (cannotRun(option.value)) option.label = `${option.text} (not judged here)`;
  }

  showSolved() {
    const { solved } = progress();
    exercises.forEach(({ name, title }, index) => {
      const isSolved = solved.includes(`${name} ${this.language}`);
      this.#problem.options[index].text = title + (isSolved ? " ✓" : "");
    });
  }

  /** The problem whose function `source` has, if it lacks the chosen problem's. @param {string} source */
  otherProblemIn(source) {
    const named = exercises.filter(({ functions }) =>
      new RegExp(`\\b(${functions.join("|")})\\s*[(=]`).test(source),
    );
    return named.includes(this.exercise) ? undefined : named.at(0);
  }
}
