// Frog Leap: unfolds the table of remainders into a tree.

import { address, remember } from "./address.js";
import { find, keepInView, press, svg } from "./dom.js";
import { arc, Frog } from "./frog.js";
import { keepAnswer, missed, scoreOf } from "./progress.js";
import { Quiz } from "./quiz.js";
import { boot, leapTable, Refusal } from "./source.js";
import { drawNode, drawTree } from "./tree.js";

/** @import { LeapTable, Question, Remainder } from "./types" */

const MAX_NODES = 10_000;
/** Browsers limit how deeply elements may nest. */
const MAX_DEPTH = 200;
/** A longer track would take the browser too long to draw, and is left out. */
const LONGEST_TRACK = 2_000;
const GROUND = 84;
const CHOICES = 3;

const exported = boot.kind === "leap" ? boot : null;

/** Keeps a few neighbouring choices, with the right one at a random place among them. @param {Question} question */
function withFewChoices({ prompt, choices }) {
  const wanted = choices.findIndex(({ right }) => right) - Math.floor(Math.random() * CHOICES);
  const first = Math.max(wanted, 0);
  return { prompt, choices: choices.slice(first, first + CHOICES) };
}

export class LeapView {
  #tree = find("leap-tree", HTMLElement);
  #say = find("leap-say", HTMLElement);
  #field = find("distance", HTMLInputElement);
  #quiz = new Quiz(find("leap-quiz", HTMLElement));
  #frog = new Frog(GROUND);
  /** @type {LeapTable} */
  #table = {
    lead: "",
    avoided: [],
    left_out: null,
    heading: "",
    depth: 0,
    names: {},
    rows: [],
    questions: [],
  };
  /** @type {Map<number, Remainder>} */
  #byRemaining = new Map();
  /** The nodes that the user has folded or unfolded, by name. @type {Set<string>} */
  #toggled = new Set();
  /** @type {number[] | null} */
  #way = null;
  #isMerged = false;

  constructor() {
    find("distance-field", HTMLElement).hidden = exported !== null;
    find("leap-form", HTMLElement).addEventListener("submit", (event) => event.preventDefault());
    this.#field.addEventListener("input", () => this.#field.value && this.#open());
    for (const id of ["as-tree", "as-merged"]) {
      find(id, HTMLElement).addEventListener("click", () => {
        this.#isMerged = id === "as-merged";
        this.#draw();
      });
    }
    find("leap-practice", HTMLElement).addEventListener("click", () => this.#togglePractice());
    this.restore();
  }

  /** Shows what the address says. */
  restore() {
    this.#field.value = address.get("distance") ?? "5";
    this.#isMerged = address.has("merged") ? address.get("merged") === "1" : !!exported?.merged;
    this.#open(address.get("folds"), address.get("way"));
  }

  enter() {
    this.#draw();
  }

  leave() {
    this.#endPractice();
  }

  /** @param {string | null} folds @param {string | null} way as a link holds them */
  async #open(folds = null, way = null) {
    const asked = this.#field.value;
    const message = find("leap-message", HTMLElement);
    const table = await leapTable(parseFloat(asked)).catch(
      (/** @type {Refusal} */ refusal) => refusal,
    );
    if (asked !== this.#field.value) return;
    message.textContent = table instanceof Refusal ? table.message : "";
    find("leap-body", HTMLElement).hidden = table instanceof Refusal;
    if (table instanceof Refusal) return void (find("leap-practice", HTMLElement).hidden = true);
    this.#table = table;
    this.#byRemaining = new Map(table.rows.map((row) => [row.remaining, row]));
    find("leap-lead", HTMLElement).textContent = `${table.lead} ${table.left_out ?? ""}`;
    find("leap-heading", HTMLElement).textContent = table.heading;
    find("leap-practice", HTMLElement).hidden = !table.questions.length;
    this.#toggled = new Set(folds?.split(",").filter((name) => this.#movesTo(name)));
    this.#walk(way?.endsWith("-0") ? this.#movesTo(way) : null);
    this.#endPractice();
    this.#draw();
  }

  /** @param {Remainder} row */
  #children({ remaining, moves }) {
    return moves.flatMap((move) => this.#byRemaining.get(remaining - move) ?? []);
  }

  /** A node's name is the remainders from the root to it, as in "5-4-2". @param {number[]} moves */
  #nameOf(moves) {
    let { remaining } = this.#table.rows[0];
    return [remaining, ...moves.map((move) => (remaining -= move))].join("-");
  }

  /** The moves to the node of this name, or null if the tree has no such node. @param {string} name */
  #movesTo(name) {
    const path = name.split("-").map(Number);
    const moves = path.slice(1).map((remaining, index) => path[index] - remaining);
    const areAllowed = moves.every((move, at) =>
      this.#byRemaining.get(path[at])?.moves.includes(move),
    );
    return areAllowed && name === this.#nameOf(moves) ? moves : null;
  }

  /** @param {number[]} moves */
  #spell(moves) {
    return moves.map((length) => this.#table.names[length]).join(" ");
  }

  /** @param {string} [focus] the node to keep the keyboard on */
  #draw(focus) {
    const [root] = this.#table.rows;
    if (!root) return;
    press(find("as-tree", HTMLElement), !this.#isMerged);
    press(find("as-merged", HTMLElement), this.#isMerged);
    find("leap-hint", HTMLElement).textContent = this.#isMerged
      ? "Equal remainders have equal subtrees, so one node serves for all. Its ways are the sum of those it leads to."
      : "A node is the distance that remains. Choose one to fold or unfold it, or a green leaf to see the frog walk that way.";
    remember({
      distance: root.remaining,
      merged: Number(this.#isMerged),
      folds: [...this.#toggled].join(","),
      way: this.#way ? this.#nameOf(this.#way) : "",
    });
    if (this.#isMerged) this.#drawMerged();
    else this.#drawTree(focus);
  }

  /** @param {string} [focus] */
  #drawTree(focus) {
    /** @type {(import("./tree.js").TreeNode & {moves: number[], isLeaf: boolean, isOpen: boolean})[]} */
    const nodes = [];
    /** @type {{row: Remainder, moves: number[], parent: number}[]} */
    const waiting = [{ row: this.#table.rows[0], moves: [], parent: -1 }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { row, moves, parent } = next;
      const isLeaf = row.remaining === 0;
      const startsOpen = moves.length < Number(this.#table.depth);
      const isOpen =
        startsOpen !== this.#toggled.has(this.#nameOf(moves)) &&
        moves.length < MAX_DEPTH &&
        nodes.length + waiting.length < MAX_NODES;
      const isWalked = this.#way && moves.every((move, at) => move === this.#way?.[at]);
      const kind = `${isLeaf ? "leaf" : isOpen ? "" : "folded"} ${isWalked ? "path" : ""}`;
      const label = String(row.remaining);
      const edge = this.#spell(moves.slice(-1));
      const below = isLeaf || isOpen ? "" : row.ways;
      for (const child of isOpen ? this.#children(row).reverse() : []) {
        const length = row.remaining - child.remaining;
        waiting.push({ row: child, moves: [...moves, length], parent: nodes.length });
      }
      nodes.push({ parent, label, kind, edge, below, moves, isLeaf, isOpen });
    }
    const { picture, drawn, centreOf } = drawTree(nodes, 62);
    this.#tree.replaceChildren(picture);
    if (focus === undefined) this.#tree.scrollLeft = centreOf(0).x - this.#tree.clientWidth / 2;
    nodes.forEach(({ moves, label, below, isLeaf, isOpen }, index) => {
      const key = this.#nameOf(moves);
      const node = drawn[index];
      const spelled = this.#spell(moves);
      const choose = () => {
        if (isLeaf) this.#walk(moves);
        else if (!this.#toggled.delete(key)) this.#toggled.add(key);
        this.#draw(key);
      };
      node.role = "button";
      node.tabIndex = 0;
      node.ariaLabel = `${label} ${below || "left"} after ${spelled || "no move"}`;
      node.ariaExpanded = isLeaf ? null : String(isOpen);
      node.addEventListener("click", choose);
      node.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choose();
      });
      if (key !== focus) return;
      node.focus({ preventScroll: true });
      // The tree has changed its shape, so the node and its children may have moved out of view.
      const firstChild = nodes[index + 1]?.parent === index ? drawn[index + 1] : null;
      firstChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
      keepInView(this.#tree, centreOf(index).x);
      node.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
  }

  #drawMerged() {
    const slot = 24 + 7 * this.#table.rows[0].ways.length;
    const xs = new Map(this.#table.rows.map((row, index) => [row, (index + 0.5) * slot]));
    const arcs = [...xs].flatMap(([row, x]) =>
      this.#children(row).map((child) => {
        const to = xs.get(child) ?? x;
        const height = to - x > slot ? Math.min(80, (28 * (to - x)) / slot) : 14;
        return arc(x, to, 92, this.#spell([row.remaining - child.remaining]), "", height);
      }),
    );
    const nodes = [...xs].map(([{ remaining, ways }, x]) =>
      drawNode(x, 106, { label: String(remaining), kind: remaining ? "" : "leaf", below: ways }),
    );
    const size = { width: slot * xs.size, height: 150 };
    this.#tree.replaceChildren(svg("svg", size, ...arcs, ...nodes));
    this.#tree.scrollTo(0, 0);
  }

  /** @param {number[] | null} way */
  #walk(way) {
    this.#way = way;
    const track = find("track", HTMLElement);
    const distance = this.#table.rows[0].remaining;
    this.#describeWay();
    track.hidden = distance > LONGEST_TRACK;
    if (track.hidden) return;
    const unit = Math.max(34, Math.min(70, (track.clientWidth - 64) / Math.max(distance, 1)));
    const moves = way ?? [];
    const landings = [0];
    for (const move of moves) landings.push(landings[landings.length - 1] + move);
    const xs = landings.map((place) => 32 + place * unit);
    const marks = Array.from({ length: distance + 1 }, (_, place) => {
      const isAvoided = this.#table.avoided.includes(place);
      const kind = isAvoided ? "fault" : way && landings.includes(place) ? "path" : "";
      const label = isAvoided ? "×" : String(place);
      return drawNode(32 + place * unit, GROUND + 13, { label, kind });
    });
    const arcs = moves.map((move, index) =>
      arc(xs[index], xs[index + 1], GROUND - 2, this.#spell([move]), "lands"),
    );
    const frame = { width: 64 + distance * unit, height: 124, "aria-hidden": "true" };
    track.replaceChildren(svg("svg", frame, ...arcs, ...marks, this.#frog.element));
    this.#frog.sit(xs[xs.length - 1]);
    this.#frog.hop(xs, 450);
    this.#followFrog(track);
  }

  /** Scrolls the track for as long as the frog is moving. @param {HTMLElement} track */
  #followFrog(track) {
    const { element } = this.#frog;
    keepInView(track, new DOMMatrix(getComputedStyle(element).transform).e);
    if (element.getAnimations().length) requestAnimationFrame(() => this.#followFrog(track));
  }

  #describeWay() {
    const distance = this.#table.rows[0]?.remaining;
    if (this.#way)
      this.#say.textContent = `The frog covers ${distance} by ${this.#spell(this.#way) || "staying put"}.`;
    else if (distance > LONGEST_TRACK) this.#say.textContent = "The track is too long to draw.";
    else this.#say.textContent = "Choose a leaf to see the frog walk that way.";
  }

  /** The name under which the practice score is kept. */
  get #scoreName() {
    return `leap ${this.#table.heading}`;
  }

  #togglePractice() {
    if (this.#quiz.isOpen) return this.#endPractice();
    press(find("leap-practice", HTMLElement), true);
    find("leap-card", HTMLElement).hidden = true;
    this.#say.textContent = "The tree is hidden until you finish.";
    const wrong = missed().filter(({ run }) => run === this.#scoreName);
    /** @param {Question} question */
    const wasMissed = ({ prompt }) => Number(wrong.some(({ question }) => question === prompt));
    this.#ask([...this.#table.questions].sort((a, b) => wasMissed(b) - wasMissed(a)));
  }

  /** @param {Question[]} questions */
  #ask([question, ...rest]) {
    if (question) {
      /** @param {boolean} isRight */
      const onAnswer = (isRight) => keepAnswer(this.#scoreName, question.prompt, isRight);
      return this.#quiz.ask(withFewChoices(question), onAnswer, () => this.#ask(rest));
    }
    find("leap-practice", HTMLElement).focus();
    this.#endPractice();
    this.#say.textContent = `You got ${scoreOf(this.#scoreName)} in practice.`;
  }

  #endPractice() {
    this.#quiz.close();
    this.#describeWay();
    press(find("leap-practice", HTMLElement), false);
    find("leap-card", HTMLElement).hidden = false;
  }
}
