// My code: write a solution, have it judged, ask for a hint, and watch its own run.

import { find } from "./dom.js";
import { findingsOf, keepFindings, keepPlace } from "./findings.js";
import { follow } from "./followed-file.js";
import { hintFrom, HintPanel } from "./hint-panel.js";
import { check, debug, hint, toolchains } from "./judge.js";
import { MyCode } from "./my-code.js";
import { OwnInput } from "./own-input.js";
import { OwnRun, runFrom, squareWith } from "./own-run.js";
import { player } from "./player.js";
import { complaint, outdated, paragraphs, report } from "./report.js";
import { boot, Refusal } from "./source.js";
import { VerdictPanel } from "./verdict-panel.js";

/** @import { Message } from "./report.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Submission } from "./types" */

const IS_FOLLOWING = boot.kind === "served" && boot.follows;
const WELCOME = IS_FOLLOWING
  ? "Save the file, or press Judge."
  : "Write your solution, then press Judge.";

export class CodeView {
  #view = find("code-view", HTMLElement);
  #code = new MyCode({ onFile: () => this.#reset(), onText: () => this.#followText() });
  #editor = this.#code.editor;
  #input = new OwnInput((input) => this.#runOwnInput(input));
  #run = new OwnRun(this.#editor, {
    onError: (error) => this.#complain(error),
    onStep: (step) => keepPlace(this.#code.card.file, { step }),
    onFault: () => this.#showMistake(),
  });
  #panel = new VerdictPanel(
    (line) => this.#editor.goTo(line),
    IS_FOLLOWING ? null : (problem) => this.choose(problem),
  );
  #hints = new HintPanel({
    goTo: (line) => this.#editor.goTo(line),
    mark: (lines) => this.#editor.mark("hinted", ...lines),
    showInRun: () => this.#showMistake(),
    onOpen: (levels) => keepPlace(this.#code.card.file, { levels }),
    replace: IS_FOLLOWING ? null : (source) => this.#code.replace(source, "Before a hint's change"),
  });
  #job = new AbortController();
  /** What the last job found, and in which code. @type {{message: Message, source: string} | null} */
  #result = null;
  #isResultOutdated = false;
  /** For each language that cannot run here, what to do about it. @type {Record<string, string | null>} */
  #toInstall = {};

  constructor() {
    find("judge", HTMLElement).addEventListener("click", () => this.#judge());
    find("ask-hint", HTMLElement).addEventListener("click", () => this.#askForHint());
    find("stop", HTMLElement).addEventListener("click", () => {
      this.#job.abort();
      if (!this.#result) this.#panel.say("Stopped.");
    });
    document.addEventListener("keydown", (event) => {
      if (this.#view.hidden || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#judge();
    });
    if (IS_FOLLOWING) this.#followFile();
    else this.#code.open();
    toolchains().then(
      (toInstall) => {
        this.#toInstall = toInstall;
        this.#code.card.markLanguages((language) => Boolean(toInstall[language]));
        this.#sayWhatIsMissing();
      },
      (error) => this.#complain(error),
    );
  }

  enter() {
    this.#run.takePlayer();
  }

  leave() {
    player.pause();
  }

  /** @param {string} problem */
  choose(problem) {
    this.#code.choose(problem);
  }

  /** Shows the followed file, and judges it at each save. Opening the page runs nothing. */
  #followFile() {
    this.#code.beginFollowing();
    follow(
      (file, isSave) => {
        this.#code.showFollowed(file);
        if (isSave) this.#judge();
      },
      (refusal) => {
        this.#reset();
        this.#complain(refusal);
      },
    );
  }

  /** Drops what is on view, and shows what was found about the file that is now open. */
  #reset() {
    this.#job.abort();
    this.#result = null;
    this.#run.load(null);
    this.#hints.load(null);
    this.#hints.follow(this.#editor.value);
    this.#input.askFor(this.#code.exercise);
    find("statement-details", HTMLDetailsElement).open = true;
    this.#panel.say(WELCOME);
    this.#sayWhatIsMissing();
    if (!IS_FOLLOWING) this.#restore();
  }

  async #restore() {
    const { signal } = (this.#job = new AbortController());
    const code = this.#code.submission;
    const { hint, levels, step, ...findings } = findingsOf(this.#code.card.file, code.source);
    this.#show(findings, step);
    const help = hint && levels ? await hintFrom(hint, code) : null;
    if (help && !signal.aborted) this.#hints.load(help, levels);
  }

  /** Shows a verdict or a run, or both. @param {Findings} findings @param {number} [step] */
  #show({ source, summary, notes = [], run }, step) {
    if (summary) this.#conclude(report(summary, notes), source);
    else if (run) {
      const tone = run.isWrong ? "bad" : "good";
      const details = paragraphs(...notes);
      this.#conclude({ headline: run.playback.lead, tone, details, line: run.crashLine }, source);
    } else return;
    find("statement-details", HTMLDetailsElement).open = false;
    this.#run.load(run ?? null, step);
  }

  /** Keeps and shows what a job has found, unless it was stopped. @param {AbortSignal} signal @param {Findings} findings @param {number} [step] */
  #add(signal, findings, step) {
    signal.throwIfAborted();
    keepFindings(this.#code.card.file, findings);
    this.#show(findingsOf(this.#code.card.file, findings.source), step);
  }

  #sayWhatIsMissing() {
    const advice = this.#toInstall[this.#code.card.language];
    const { text } = find("language", HTMLSelectElement).selectedOptions[0];
    if (!advice || this.#result) return;
    const [clause, ...sentences] = advice.split("\n");
    const headline = `${text} cannot run here yet: ${clause}.`;
    this.#panel.show({ headline, details: paragraphs(...sentences) });
  }

  #followText() {
    this.#input.askFor(this.#code.exercise);
    this.#run.follow();
    this.#hints.follow(this.#editor.value);
    const isOutdated = this.#result?.source !== this.#editor.value;
    if (isOutdated !== this.#isResultOutdated) this.#showResult();
  }

  /** @param {Message} message @param {string} source */
  #conclude(message, source) {
    this.#result = { message, source };
    this.#showResult();
  }

  /** A result is shown as a verdict only while the editor holds the code that earned it. */
  #showResult() {
    if (!this.#result) return;
    const { message, source } = this.#result;
    this.#isResultOutdated = source !== this.#editor.value;
    this.#panel.show(this.#isResultOutdated ? outdated(message) : message);
    if (!this.#isResultOutdated) this.#editor.mark("error", message.line);
  }

  #judge() {
    this.#startAfresh("Judging…", async (code, signal) => {
      const { source } = code;
      const { problem, summary, notes } = await check(code, signal);
      const { finding } = summary;
      this.#add(signal, { source, summary, notes, run: undefined });
      if (finding.kind === "accepted") this.#code.noteAccepted(problem, code);
      if (finding.kind !== "failed") return;
      const input = finding.to_watch;
      const run = await runFrom(await debug({ ...code, input }, signal), code, input);
      squareWith(run.playback, finding);
      this.#add(signal, { source, run });
      // The player's keys work at once, unless the learner has gone on typing.
      if (document.activeElement?.id === "source" && source === this.#editor.value)
        find("talk", HTMLElement).focus({ preventScroll: true });
    });
  }

  /** @param {string} input */
  #runOwnInput(input) {
    this.#startAfresh("Running…", async (code, signal) => {
      const reply = await debug({ ...code, input }, signal);
      const run = await runFrom(reply, code, input);
      this.#add(signal, { source: code.source, summary: undefined, notes: reply.notes, run });
    });
  }

  /** The hint for this code. It is searched for only once. @param {Submission} code @param {AbortSignal} signal */
  async #hintFor(code, signal) {
    const reply = findingsOf(this.#code.card.file, code.source).hint ?? (await hint(code, signal));
    signal.throwIfAborted();
    keepFindings(this.#code.card.file, { source: code.source, hint: reply });
    return reply;
  }

  #askForHint() {
    if (this.#hints.isCurrent) return this.#hints.openNext();
    /** @type {(code: Submission, signal: AbortSignal) => Promise<void>} */
    const job = async (code, signal) => {
      const reply = await this.#hintFor(code, signal);
      const help = await hintFrom(reply, code);
      signal.throwIfAborted();
      const isAccepted = reply.verdict === "accepted";
      // A failure that is on view already may say more than this report does.
      if (isAccepted || this.#result?.message.tone !== "bad")
        this.#add(signal, {
          source: code.source,
          summary: reply.summary,
          notes: [],
          run: undefined,
        });
      if (isAccepted) this.#code.noteAccepted(reply.problem, code);
      this.#hints.load(help);
    };
    // The verdict and the run of this same code stay on view during the search.
    if (this.#result && !this.#isResultOutdated) this.#work(job);
    else this.#startAfresh("Looking for a hint…", job);
  }

  /** Goes to the step at which the run differs from that of the fixed code. */
  #showMistake() {
    if (this.#isResultOutdated) return;
    this.#work(async (code, signal) => {
      const input = findingsOf(this.#code.card.file, code.source).run?.input ?? null;
      for (const fix of (await this.#hintFor(code, signal)).fixes) {
        const run = await runFrom(await debug({ ...code, input, fix }, signal), code, input);
        const step = run.playback.page.lines?.fault;
        if (!step) continue;
        this.#add(signal, { source: code.source, run }, step);
        return find("screen", HTMLElement).scrollIntoView({ block: "nearest" });
      }
      this.#panel.remark(
        "No single step was shown to be the mistake. The Hint button says what was seen.",
      );
    });
  }

  /** Clears what is on view, and runs a job. @param {string} label @param {(code: Submission, signal: AbortSignal) => Promise<void>} job */
  #startAfresh(label, job) {
    this.#result = null;
    this.#run.load(null);
    if (!this.#hints.isCurrent) this.#hints.load(null);
    this.#editor.mark("error");
    find("statement-details", HTMLDetailsElement).open = false;
    this.#panel.say(label);
    this.#work(job);
  }

  /** Runs one job, in place of any other. @param {(code: Submission, signal: AbortSignal) => Promise<void>} job */
  async #work(job) {
    this.#job.abort();
    const { signal } = (this.#job = new AbortController());
    const code = this.#code.submission;
    this.#panel.setBusy(true);
    try {
      await job(code, signal);
    } catch (error) {
      if (!signal.aborted) this.#complain(error, code);
    } finally {
      if (signal === this.#job.signal) this.#panel.setBusy(false);
    }
  }

  /** @param {unknown} error @param {Submission} [code] the code that it may be about */
  #complain(error, code) {
    this.#result = null;
    if (!(error instanceof Refusal)) {
      this.#panel.show({ headline: `The page met an error of its own: ${error}`, tone: "bad" });
      throw error;
    }
    if (code && error.line) this.#conclude(complaint(error), code.source);
    else this.#panel.show(complaint(error));
  }
}
