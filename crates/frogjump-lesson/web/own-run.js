// The learner's own run, in the player beside the editor.

import { coloursOf } from "./colours.js";
import { find } from "./dom.js";
import { player } from "./player.js";
import { Timeline } from "./timeline.js";

/** @import { Editor } from "./editor.js" */
/** @import { DebugReply, Playback, Rejection, Submission } from "./types" */

/**
 * @typedef {object} Run
 * @property {Playback} playback
 * @property {string} source The code that ran.
 * @property {string | null} input What it ran on. With null, the judge chose.
 * @property {boolean} isWrong
 * @property {number | null} [crashLine]
 */

/** @param {DebugReply} reply @param {Submission} code @param {string | null} input @returns {Promise<Run>} */
export async function runFrom({ playback, line, right }, code, input) {
  const [listing] = playback.page.listings;
  const source = listing.lines.join("\n");
  listing.colours = (await coloursOf({ language: code.language, source })) ?? "";
  return { playback, source: code.source, input, isWrong: !right, crashLine: line };
}

/** A run that ends well must not seem to overrule the verdict that it illustrates. @param {Playback} playback @param {Rejection} verdict */
export function squareWith(playback, { is_stand_in }) {
  if (!playback.page.right) return;
  const reason = is_stand_in
    ? "This smaller input ends within the limits. It is here to show where the work goes."
    : "The failure did not show in this run, which was made apart from the judging.";
  playback.page.summary = `${reason} ${playback.findings}`.trim();
  playback.page.right = false;
}

/** @typedef {{onError: (error: unknown) => void, onStep: (at: number) => void, onFault: () => void}} Listener */

export class OwnRun {
  #place = find("code-player", HTMLElement);
  #editor;
  #listener;
  /** @type {Run | null} */
  #run = null;
  #step = Infinity;

  /** @param {Editor} editor @param {Listener} listener */
  constructor(editor, listener) {
    this.#editor = editor;
    this.#listener = listener;
  }

  /** @param {Run | null} run */
  load(run, step = Infinity) {
    this.#run = run;
    this.#step = step;
    this.#place.hidden = !run;
    this.#editor.mark("current");
    if (find("code-view", HTMLElement).hidden) return;
    player.pause();
    this.takePlayer();
  }

  takePlayer() {
    if (!this.#run) return;
    const { playback, crashLine, source, isWrong } = this.#run;
    player.moveTo(this.#place, {
      onError: this.#listener.onError,
      onFault: isWrong ? this.#listener.onFault : undefined,
      onStep: ({ at, step, ended }) => {
        this.#step = at;
        // A line number means nothing in the editor once the code has changed.
        if (source !== this.#editor.value) return;
        this.#listener.onStep(at);
        this.#editor.mark("current", ended ? null : step?.line);
        if (ended && crashLine) this.#editor.mark("error", crashLine);
      },
    });
    player.loadReview(new Timeline(playback.stones, playback.page), this.#step, playback.output);
    this.follow();
  }

  /** Once the editor holds other code, the player shows the code that ran. */
  follow() {
    this.#place.classList.toggle("outdated", this.#run?.source !== this.#editor.value);
  }
}
