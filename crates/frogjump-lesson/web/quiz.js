// Asks a question, and gives the reasons at once.

import { html } from "./dom.js";

/** @import { Question } from "./types" */

export class Quiz {
  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.panel = panel;
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  close() {
    this.panel.hidden = true;
    this.panel.replaceChildren();
  }

  /** @param {Question} question @param {(isRight: boolean) => void} onAnswer @param {() => void} onDone */
  ask({ prompt, choices }, onAnswer, onDone) {
    const boxes = choices.map(() => html("input", { type: "checkbox" }));
    const labels = choices.map(({ label }, index) =>
      html("label", { class: "check" }, boxes[index], label),
    );
    const legend = html("legend", {}, `${prompt} Tick all that apply, or none.`);
    const fields = html("fieldset", {}, legend, ...labels);
    const feedback = html("div", { role: "status" });
    const button = html("button", { class: "primary" }, "Check");
    const form = html("form", {}, fields, feedback, button);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (fields.disabled) {
        this.close();
        return onDone();
      }
      const isRight = choices.every(({ right }, index) => right === boxes[index].checked);
      onAnswer(isRight);
      choices.forEach(({ right }, index) => {
        if (right !== boxes[index].checked) labels[index].classList.add("mistaken");
      });
      const reasons = choices.map(({ label, right, why }) =>
        html("li", {}, html("b", {}, `${label}: ${right ? "yes" : "no"}. `), why),
      );
      feedback.append(
        html("p", {}, html("b", {}, isRight ? "Right." : "Not quite.")),
        html("ul", {}, ...reasons),
      );
      button.textContent = "Continue";
      button.focus();
      button.scrollIntoView({ block: "nearest" });
      fields.disabled = true;
    });
    this.panel.replaceChildren(form);
    this.panel.hidden = false;
    boxes[0].focus();
  }
}
