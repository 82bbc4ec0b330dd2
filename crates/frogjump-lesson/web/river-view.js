// Frog Jump: choosing the river and the method.

import { address, remember } from "./address.js";
import { find, html, press } from "./dom.js";
import { player } from "./player.js";
import { missed } from "./progress.js";
import { Timeline } from "./timeline.js";
import { boot, randomRiver, readRiver, Refusal } from "./source.js";

/** @import { Position, RiverReply } from "./types" */

const EXAMPLES = [
  ["The classic", "0 1 3 5 6 8 12 17"],
  ["A gap too wide", "0 1 2 3 4 8 9 11"],
  ["No first jump", "0 2 3 4"],
  ["Two arrivals", "0 1 2 3 4 7"],
  ["Repeated work", "0 1 2 3 4 5 6 7 8 14"],
  ["2,000 stones", Array.from({ length: 2000 }, (_, position) => position).join(" ")],
];

/** @type {Record<string, string>} */
const OPTIONS_BY_FLAG = {
  "--sort": "Sort and drop repeats",
  "--mask": "Read as a mask",
  "--column": "Column",
};

function missedOnRivers() {
  return missed().filter(({ run }) => !run.startsWith("leap"));
}

export class RiverView {
  #text = find("river-text", HTMLTextAreaElement);
  #message = find("river-message", HTMLElement);
  #methods = [...find("methods", HTMLElement).querySelectorAll("button")];
  #undo = find("undo", HTMLElement);
  #examples = find("examples", HTMLSelectElement);
  #view = find("river-view", HTMLElement);
  /** @type {Timeline | null} */
  #run = null;
  #step = 0;
  /** @type {Position[]} */
  #stones = [];
  /** The rivers that Undo brings back, the oldest first. @type {Position[][]} */
  #earlier = [];
  #method = this.#methods.find((button) => button.ariaPressed === "true")?.value ?? "";
  /** Ends when the last load that was asked for has ended. @type {Promise<unknown>} */
  #loads = Promise.resolve();

  constructor() {
    const form = find("river-form", HTMLFormElement);
    form.hidden = find("edit-hint", HTMLElement).hidden = boot.kind !== "served";
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [sort, mask] = ["sort", "mask"].map((id) => find(id, HTMLInputElement).checked);
      const column = find("column", HTMLInputElement).value || undefined;
      const text = this.#text.value;
      this.#open(() => readRiver({ text, sort, mask, column }));
    });
    this.#text.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      form.requestSubmit();
    });
    this.#examples.append(...EXAMPLES.map(([name, value]) => html("option", { value }, name)));
    this.#examples.addEventListener("change", () => {
      const text = this.#examples.value;
      if (text) this.#open(() => readRiver({ text }));
    });
    for (const button of this.#methods) {
      button.addEventListener("click", () => {
        this.#method = button.value;
        const isTyped = !form.hidden && this.#text.value.trim() !== this.#stones.join(" ");
        if (isTyped) form.requestSubmit();
        else this.#open(() => ({ stones: this.#stones, notes: [] }));
      });
    }
    this.#undo.addEventListener("click", () =>
      this.#open(() => ({ stones: this.#earlier.pop() ?? this.#stones, notes: [] }), 0, false),
    );
    find("random", HTMLElement).addEventListener("click", async () => {
      if (await this.#open(randomRiver)) player.practise(true);
    });
    find("missed", HTMLElement).addEventListener("click", () => this.#askMissed(missedOnRivers()));
    this.restore();
  }

  enter() {
    player.moveTo(find("river-player", HTMLElement), {
      onError: (error) => this.#complain(error),
      onStep: ({ at }) => remember({ step: (this.#step = at) }),
      onAnswer: () => this.#countMissed(),
      onToggle: boot.kind === "served" ? (position) => this.#toggle(position) : undefined,
    });
    if (this.#run) player.load(this.#run, this.#step);
    this.#countMissed();
  }

  leave() {
    player.pause();
  }

  #countMissed() {
    const button = find("missed", HTMLElement);
    const count = missedOnRivers().length;
    button.hidden = !count;
    button.textContent = `Missed questions: ${count}`;
  }

  /** Asks each of these questions in turn. @param {{run: string, question: string}[]} questions */
  async #askMissed([first, ...rest]) {
    if (!first) {
      player.practise(false);
      const left = missedOnRivers().length;
      return this.#note(`That was the last missed question. Still to get right: ${left}.`);
    }
    const [method, stones] = first.run.split(" ");
    this.#method = method;
    const read = () => readRiver({ text: `[${stones}]` });
    if (!(await this.#open(read, Number(first.question) - 1))) return;
    await player.askOne(() => this.#askMissed(rest));
  }

  /** Shows what the address says. */
  restore() {
    const exported = boot.kind === "river" ? boot : null;
    const method = address.get("method") ?? exported?.method;
    this.#method = this.#methods.find((button) => button.value === method)?.value ?? this.#method;
    const step = Math.floor(Number(address.get("step") ?? exported?.step)) || 0;
    const text = exported ? null : address.get("river");
    const stones = "stones" in boot && text === null ? boot.stones : null;
    this.#text.value = text ?? EXAMPLES[0][1];
    // In brackets, so that the first stone cannot be taken for a count.
    const listed = `[${this.#text.value}]`;
    this.#open(() => (stones ? { stones, notes: [] } : readRiver({ text: listed })), step);
  }

  /** @param {bigint} position */
  async #toggle(position) {
    const { scrollLeft } = player.picture.scroller;
    const run = await this.#open(() => {
      const others = this.#stones.filter((stone) => BigInt(stone) !== position);
      const stones = others.length < this.#stones.length ? others : [...others, position];
      return readRiver({ text: `[${stones}]`, sort: true });
    });
    if (!run) return;
    const isThere = run.stones.some((stone) => BigInt(stone) === position);
    const edit = isThere ? `Added a stone at ${position}.` : `Removed the stone at ${position}.`;
    this.#note(`${edit} ${run.first.summary}`);
    requestAnimationFrame(() => (player.picture.scroller.scrollLeft = scrollLeft));
  }

  /**
   * Loads a river after those that were asked for before it, so that no click is dropped.
   * @param {() => RiverReply | Promise<RiverReply>} read
   * @returns {Promise<Timeline | null>} its run, unless it was refused
   */
  #open(read, step = 0, canBeUndone = true) {
    const typed = this.#text.value;
    const loading = this.#loads.then(async () => {
      try {
        const { stones, notes } = await read();
        const run = await Timeline.start(stones, this.#method);
        if (canBeUndone && this.#run && String(stones) !== String(this.#stones))
          this.#earlier.push(this.#stones);
        // What was typed while this river was loading stays.
        if ([typed, this.#stones.join(" ")].includes(this.#text.value))
          this.#text.value = stones.join(" ");
        this.#note(notes.map((note) => `Note: ${note}.`).join(" "));
        this.#show(run, step);
        return run;
      } catch (error) {
        this.#complain(error);
        return null;
      } finally {
        this.#examples.value = this.#stones.join(" ");
        if (!this.#examples.value) this.#examples.selectedIndex = 0;
      }
    });
    this.#loads = loading.catch(() => {});
    player.waitFor(this.#loads);
    return loading;
  }

  /** @param {Timeline} run @param {number} step */
  #show(run, step) {
    const { method } = run.first;
    this.#stones = run.stones;
    this.#run = run;
    this.#step = step;
    for (const id of ["sort", "mask"]) find(id, HTMLInputElement).checked = false;
    find("column", HTMLInputElement).value = "";
    this.#undo.hidden = !this.#earlier.length;
    for (const button of this.#methods) press(button, button.value === method);
    remember({ river: run.stones.join(","), method });
    if (!this.#view.hidden) player.load(run, step);
  }

  /** @param {string} text */
  #note(text) {
    this.#message.className = "note";
    this.#message.textContent = text;
  }

  /** @param {unknown} error */
  #complain(error) {
    if (!(error instanceof Refusal)) throw error;
    const option = OPTIONS_BY_FLAG[error.flag ?? ""];
    if (option) find("reading-options", HTMLDetailsElement).open = true;
    this.#message.className = "";
    this.#message.textContent = error.message + (option ? `. Try “${option}” above.` : "");
    if (error.excerpt) {
      const [before, fault, after] = error.excerpt;
      this.#message.append(html("pre", {}, before, html("mark", {}, fault), after));
    }
  }
}
