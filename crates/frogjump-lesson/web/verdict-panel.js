// What the judge is doing, and what it found.

import { button, find, html } from "./dom.js";
import { jobProgress } from "./judge.js";

/** @import { Message } from "./report.js" */
/** @import { JobStatus } from "./types" */

const POLL_MILLISECONDS = 250;

export class VerdictPanel {
  #headline = find("headline", HTMLElement);
  #report = find("report", HTMLElement);
  #bar = find("job-progress", HTMLProgressElement);
  #stop = find("stop", HTMLButtonElement);
  #timer = 0;

  /**
   * @param {(line: number) => void} onLine called when the user asks to go to a line
   * @param {((problem: string) => void) | null} onNext likewise for the next problem, if it can be opened
   */
  constructor(onLine, onNext) {
    this.onLine = onLine;
    this.onNext = onNext;
  }

  /** Shows a plain sentence. @param {string} headline */
  say(headline) {
    this.show({ headline });
  }

  /** @param {Message} message */
  show({ headline, tone, details = [], line, next }) {
    this.#headline.className = `say ${tone ?? ""}`;
    this.#headline.textContent = headline;
    this.#report.replaceChildren(...details);
    this.#report.hidden = !details.length;
    if (line) {
      const toLine = button(`Go to line ${line}`, () => this.onLine(line), { id: "to-line" });
      this.#headline.append(" ", toLine);
    }
    if (next) {
      const offer = `Next, try “${next.title}”`;
      const { onNext } = this;
      this.#report.append(onNext ? button(offer, () => onNext(next.name)) : html("p", {}, offer));
      this.#report.append(html("p", { class: "hint" }, next.adds));
    }
  }

  /** Adds a sentence to the report. @param {string} text */
  remark(text) {
    if (!this.#report.textContent?.endsWith(text)) this.#report.append(html("p", {}, text));
    this.#report.hidden = false;
    this.#report.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Shows the progress bar and the Stop button, or hides them. @param {boolean} isBusy */
  setBusy(isBusy) {
    if (!isBusy && document.activeElement === this.#stop) find("judge", HTMLElement).focus();
    find("job", HTMLElement).hidden = !isBusy;
    if (isBusy) find("job", HTMLElement).scrollIntoView({ block: "nearest" });
    clearInterval(this.#timer);
    this.#showProgress({ stage: null, label: "Starting", done: null });
    const poll = () =>
      jobProgress().then(
        (progress) => this.#showProgress(progress),
        () => {},
      );
    if (isBusy) this.#timer = window.setInterval(poll, POLL_MILLISECONDS);
  }

  /** @param {JobStatus} progress */
  #showProgress({ label, done }) {
    if (label) find("job-stage", HTMLElement).textContent = label;
    if (done === null) this.#bar.removeAttribute("value");
    else this.#bar.value = done;
  }
}
