// Plays a run: the controls, the keyboard, the sentence, the code and practice.

import { showWork } from "./call-tree.js";
import { CodePanel } from "./code-panel.js";
import { find, press, reveal } from "./dom.js";
import { belongsToFocus } from "./focus.js";
import { showMethodTable } from "./method-table.js";
import { inWords, keepAnswer, scoreOf } from "./progress.js";
import { Quiz } from "./quiz.js";
import { RiverPicture } from "./river-picture.js";
import { showVariables } from "./variables.js";

/** @import { Timeline } from "./timeline.js" */
/** @import { Moment, Position, Step } from "./types" */

/**
 * What the view that holds the player wants to be told.
 * @typedef {object} Listener
 * @property {(error: unknown) => void} onError
 * @property {(moment: Moment) => void} onStep
 * @property {() => void} [onAnswer]
 * @property {() => void} [onFault] Looks for the faulty step, if that is not known yet.
 * @property {(position: bigint) => void} [onToggle] Without it, the river cannot be edited.
 */

const STEP_MILLISECONDS = 1100;

/** The step with no trace of where its jump comes down. @param {Step} step @returns {Step} */
function withoutLanding(step) {
  const say = `The frog jumps from ${step.stone}. What that adds is hidden until you are asked.`;
  return { ...step, say, try: step.try && { ...step.try, to: null, outcome: "lands" } };
}

class Player {
  #element = find("player", HTMLElement);
  picture = new RiverPicture(find("river", HTMLElement));
  /** @type {Listener} */
  #listener = { onError: reportError, onStep() {} };
  #play = find("play", HTMLButtonElement);
  #scrub = find("scrub", HTMLInputElement);
  #speed = find("speed", HTMLSelectElement);
  #say = find("say", HTMLElement);
  #code = new CodePanel(find("code", HTMLElement));
  #practice = find("river-practice", HTMLButtonElement);
  #quiz = new Quiz(find("river-quiz", HTMLElement));
  /** @type {Timeline | null} */
  #run = null;
  /** The step that was last asked for; the picture catches up with it. */
  #at = 0;
  #isCatchingUp = false;
  #isPlaying = false;
  #isPractising = false;
  #timer = 0;
  /** For each step that was asked about in this round, whether the answer was right. @type {Map<number, boolean>} */
  #answered = new Map();
  /** The controls wait for this, so that they act on the run that is on its way. @type {Promise<unknown> | null} */
  #loading = null;

  constructor() {
    /** @type {[string, string, () => void][]} */
    const controls = [
      ["play", " ", () => this.#togglePlaying()],
      ["to-start", "Home", () => this.#seek(0)],
      ["back", "ArrowLeft", () => this.#seek(this.#at - 1)],
      ["forward", "ArrowRight", () => this.#stepByHand()],
      ["to-end", "End", () => this.#seek(Infinity)],
      ["step-over", "o", () => this.#seek(this.#run?.stepOver(this.#at) ?? this.#at)],
      ["to-fault", "f", () => this.#goToFault()],
      ["river-practice", "p", () => this.practise(!this.#isPractising)],
    ];
    for (const [id, , act] of controls)
      find(id, HTMLElement).addEventListener("click", () => this.#whenLoaded(act));
    this.#scrub.addEventListener("input", () => this.#seek(this.#scrub.valueAsNumber));
    const toggle = find("show-work", HTMLElement);
    toggle.addEventListener("click", () => {
      press(toggle, toggle.ariaPressed !== "true");
      this.#revealCells();
    });

    const keys = new Map(controls.map(([, key, act]) => [key, act]));
    for (const key of "-+=") keys.set(key, () => this.#changeSpeed(key === "-" ? -1 : 1));
    document.addEventListener("keydown", (event) => {
      const act = keys.get(event.key.length === 1 ? event.key.toLowerCase() : event.key);
      if (!act || !this.#play.offsetParent || belongsToFocus(event)) return;
      event.preventDefault();
      find("screen", HTMLElement).scrollIntoView({ block: "nearest" });
      this.#whenLoaded(act);
    });
  }

  /** Shows that a run is on its way, until `loading` ends. @param {Promise<unknown>} loading */
  async waitFor(loading) {
    this.#loading = loading;
    this.#element.ariaBusy = "true";
    await loading;
    if (this.#loading !== loading) return;
    this.#loading = null;
    this.#element.ariaBusy = null;
  }

  /** @param {() => void} act */
  #whenLoaded(act) {
    if (this.#loading) this.#loading.then(act);
    else act();
  }

  /** The page has one player, which the view in front takes. @param {HTMLElement} place @param {Listener} listener */
  moveTo(place, listener) {
    if (this.#element.parentElement !== place) place.append(this.#element);
    this.#listener = listener;
    this.#setPractising(false);
  }

  /** Loads a method's run. @param {Timeline} run @param {number} at */
  load(run, at) {
    this.#run = run;
    this.#answered.clear();
    this.#element.classList.toggle("review", run.isLearners);
    this.#scrub.max = String(run.first.total);
    this.#code.load(run.first.listings);
    find("idea", HTMLElement).textContent = run.first.idea;
    find("output", HTMLElement).hidden = true;
    for (const id of ["line-controls", "line-keys"])
      find(id, HTMLElement).hidden = !run.first.lines;
    find("to-fault", HTMLElement).hidden = !run.first.lines?.fault && !this.#listener.onFault;
    // Frog Leap has a distance, and no river.
    this.picture.scroller.hidden = run.isLearners && run.stones.length === 1;
    this.picture.setRiver(run.stones);
    this.#showScore();
    this.#seek(at);
  }

  /** Loads a learner's own run. @param {Timeline} run @param {number} at @param {string} output */
  loadReview(run, at, output) {
    this.load(run, at);
    Object.assign(find("output", HTMLElement), { textContent: output, hidden: !output });
  }

  /** @param {boolean} isOn */
  practise(isOn) {
    if (this.#run?.isLearners) return;
    this.#setPractising(isOn);
    this.#seek(isOn && this.#at === this.#run?.first.total ? 0 : this.#at);
    if (isOn) this.#togglePlaying();
  }

  /** Asks the question before the next step, and no other. @param {() => void} onDone */
  async askOne(onDone) {
    const next = this.#at + 1;
    const step = await this.#run?.step(next);
    if (!this.#run || !step?.question) return onDone();
    this.#setPractising(true);
    await this.#ask(this.#run, next, step, onDone);
  }

  pause() {
    this.#setPlaying(false);
  }

  get #delay() {
    return STEP_MILLISECONDS / Number(this.#speed.value);
  }

  /** @param {number} by */
  #changeSpeed(by) {
    const next = this.#speed.selectedIndex + by;
    if (next >= 0 && next < this.#speed.length) this.#speed.selectedIndex = next;
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.#isPlaying = isPlaying;
    this.#play.textContent = isPlaying ? "Pause" : "Play";
  }

  #togglePlaying() {
    if (!this.#isPlaying && this.#at === this.#run?.first.total) this.#seek(0);
    this.#setPlaying(!this.#isPlaying);
    if (this.#isPlaying) this.#advance();
  }

  #goToFault() {
    const fault = this.#run?.first.lines?.fault;
    if (fault) this.#seek(fault);
    else this.#listener.onFault?.();
  }

  #stepByHand() {
    this.pause();
    this.#advance();
  }

  /** @param {boolean} isOn */
  #setPractising(isOn) {
    this.#isPractising = isOn;
    press(this.#practice, isOn);
    this.#answered.clear();
    // In practice, a stray click must not change the river.
    this.picture.setOnToggle(isOn ? undefined : this.#listener.onToggle);
  }

  #showScore() {
    const score = scoreOf(this.#run?.name ?? "");
    find("score", HTMLElement).textContent =
      score && `Practice on this river and method: ${score}.`;
  }

  /** Shows where the frog stands before step `next`, and asks about it. @param {Timeline} run @param {number} next @param {Step} step @param {() => void} onDone */
  async #ask(run, next, step, onDone) {
    const moment = await run.moment(next - 1);
    if (run !== this.#run || next !== this.#at + 1 || !step.question) return;
    this.#say.textContent = "Your turn.";
    const posed = { ...moment, step: withoutLanding(step) };
    const isSecret = this.#secretsAt(moment);
    this.picture.pose(posed, step, isSecret);
    showMethodTable(posed, run.stones, isSecret);
    this.#revealCells();
    /** @param {boolean} isRight */
    const onAnswer = (isRight) => {
      this.#answered.set(next, isRight);
      keepAnswer(run.name, next, isRight);
      this.#showScore();
      this.#listener.onAnswer?.();
    };
    this.#quiz.ask(step.question, onAnswer, () => {
      this.#play.focus();
      onDone();
    });
  }

  /** @param {number} at */
  #seek(at) {
    this.pause();
    this.#quiz.close();
    this.#at = Math.max(0, Math.min(at, this.#run?.first.total ?? 0));
    this.#catchUp(false);
  }

  async #advance() {
    const run = this.#run;
    const next = this.#at + 1;
    if (!run || next > run.first.total) return this.pause();
    if (this.#isPractising && !this.#answered.has(next)) {
      const step = await run.step(next).catch(this.#listener.onError);
      if (run !== this.#run || next !== this.#at + 1 || this.#quiz.isOpen) return;
      if (step?.question) return this.#ask(run, next, step, () => this.#advance());
    }
    this.#quiz.close();
    this.#at = next;
    await this.#catchUp(true);
    clearTimeout(this.#timer);
    if (next === run.first.total) this.pause();
    if (this.#isPlaying) this.#timer = window.setTimeout(() => this.#advance(), this.#delay);
  }

  /** Shows step `#at`. While a page is being fetched, further calls wait for it. @param {boolean} hops */
  async #catchUp(hops) {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    try {
      while (this.#run) {
        const run = this.#run;
        const moment = await run.moment(this.#at);
        if (run === this.#run && moment.at === this.#at) return this.#show(moment, hops);
      }
    } catch (error) {
      this.pause();
      this.#listener.onError(error);
    } finally {
      this.#isCatchingUp = false;
    }
  }

  /**
   * Practice asks for each stone's arrivals when its turn comes, and hides them until then.
   * @param {Moment} moment
   * @returns {(stone: Position) => boolean}
   */
  #secretsAt({ page, step, ended }) {
    if (!this.#isPractising || page.recursive || ended) return () => false;
    const here = BigInt(step?.stone ?? this.#run?.stones[0] ?? 0);
    return (stone) => BigInt(stone) > here;
  }

  /** Brings the cells of this step into view. If they lie far apart, the written one wins. */
  #revealCells() {
    for (const mark of ["wrong", "read", "written"]) {
      const cell = this.#element.querySelector(`td.${mark}`);
      if (cell) reveal(cell);
    }
  }

  /** @param {Moment} moment @param {boolean} hops */
  #show(moment, hops) {
    const isSecret = this.#secretsAt(moment);
    const tried = moment.step?.try;
    if (moment.step && tried?.to && tried.outcome !== "water" && isSecret(tried.to))
      moment = { ...moment, step: withoutLanding(moment.step) };
    const { at, page, step, frame, ended } = moment;
    const score = inWords([...this.#answered.values()]);
    this.#say.textContent = ended
      ? page.summary + (score ? ` You got ${score} in practice.` : "")
      : (step?.say ?? "Press Play, or step through the run with the arrows.");
    this.#say.className = `say ${!ended ? "" : (page.right ?? page.crossable) ? "good" : "bad"}`;
    this.#scrub.valueAsNumber = at;
    find("position", HTMLElement).textContent = `Step ${frame[0]} of ${page.length}`;
    this.#code.mark(step);
    this.picture.show(moment, hops ? Math.min(700, 0.7 * this.#delay) : 0, isSecret);
    showVariables(moment);
    showWork(moment);
    showMethodTable(moment, this.#run?.stones ?? [], isSecret);
    this.#revealCells();
    this.#listener.onStep(moment);
  }
}

export const player = new Player();
