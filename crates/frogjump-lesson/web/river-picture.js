// Draws the part of the river that is in view, at one moment of a run.

import { html, keepInView, svg } from "./dom.js";
import { arc, Frog } from "./frog.js";

/** @import { Moment, Position, Step } from "./types" */

const HEIGHT = 228;
const SURFACE = 102;
const TAKE_OFF = SURFACE - 15;
const MARGIN = 28;
/** A wider gap shows three positions on each side of a break. */
const WIDEST_GAP = 8;
/** To show a route or ask about it, the gaps are narrowed as far as it takes for the river to fit. */
const NARROWER_GAPS = [WIDEST_GAP, 4, 2];
const CELLS_AFTER = 6;
const CHIP_ROWS = 4;
const LAST_POSITION = 2n ** 64n - 1n;

export class RiverPicture {
  #shapes = svg("g");
  #frog = new Frog(TAKE_OFF + 3);
  #canvas = svg("svg", { height: HEIGHT, "aria-hidden": "true" }, this.#shapes, this.#frog.element);
  #strip = html("div", {}, this.#canvas);
  /** @type {Position[]} */
  #stones = [];
  /** @type {bigint[]} */
  #positions = [];
  /** @type {number[]} */
  #xs = [];
  #unit = 0;
  #widestGap = WIDEST_GAP;
  /** @type {((position: bigint) => void) | undefined} */
  #onToggle;
  /** @type {Moment | null} */
  #moment = null;
  /** Whether practice hides a stone's arrivals. @type {(stone: Position) => boolean} */
  #isSecret = () => false;
  /** Shows the same again, for a new width. */
  #showAgain = () => {};

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    scroller.append(this.#strip);
    scroller.addEventListener("scroll", () => this.#draw());
    let width = scroller.clientWidth;
    new ResizeObserver(() => {
      if (this.#moment && width !== scroller.clientWidth) this.#showAgain();
      width = scroller.clientWidth;
    }).observe(scroller);
    this.#canvas.addEventListener("click", ({ target }) => {
      if (target instanceof SVGElement && target.dataset.position)
        this.#onToggle?.(BigInt(target.dataset.position));
    });
  }

  /** @param {((position: bigint) => void) | undefined} onToggle */
  setOnToggle(onToggle) {
    this.#onToggle = onToggle;
    this.scroller.classList.toggle("editable", Boolean(onToggle));
  }

  /** @param {Position[]} stones */
  setRiver(stones) {
    this.#stones = stones;
    this.#positions = stones.map(BigInt);
    this.#unit = Math.max(38, 20 + 9 * String(stones.at(-1)).length);
    this.#moment = null;
  }

  /** Places the stones, and tells whether they all fit in view. @param {number} widestGap */
  #layOut(widestGap) {
    this.#widestGap = widestGap;
    let x = MARGIN + (this.#unit - 38) / 2;
    this.#xs = this.#positions.map(
      (_, index) => (x += index && Math.min(this.#gapAfter(index - 1), widestGap) * this.#unit),
    );
    const spare = this.scroller.clientWidth - x - this.#xs[0];
    const toCentre = Math.max(0, spare / 2);
    this.#xs = this.#xs.map((x) => x + toCentre);
    this.#strip.style.width = `max(100%, ${x + toCentre + CELLS_AFTER * this.#unit}px)`;
    return spare >= 0;
  }

  /** Brings a stone into view on the right, with as much as fits of what is before it. @param {Position} stone */
  #showUpTo(stone) {
    if (!NARROWER_GAPS.some((gap) => this.#layOut(gap))) this.#layOut(1);
    this.scroller.scrollLeft = this.#x(stone) + MARGIN - this.scroller.clientWidth;
  }

  /** Brings the gap before a stone into view, wide enough for its water to be clicked. @param {Position} stone */
  #showGapBefore(stone) {
    const room = this.scroller.clientWidth - 2 * MARGIN;
    this.#layOut([WIDEST_GAP, 6].find((cells) => cells * this.#unit <= room) ?? 4);
    this.scroller.scrollLeft = this.#x(stone) + MARGIN - this.scroller.clientWidth;
  }

  /** Shows what the question before `next` is about. @param {Moment} moment @param {Step} next @param {(stone: Position) => boolean} isSecret */
  pose(moment, next, isSecret) {
    this.show(moment, 0, isSecret);
    this.#showAgain = () => this.pose(moment, next, isSecret);
    if (next.try) return;
    // The question is whether the frog gets to this stone at all.
    this.#frog.element.style.visibility = "hidden";
    this.#showUpTo(next.stone ?? 0);
    this.#draw();
  }

  /** @param {Moment} moment @param {number} hopMilliseconds 0 for no hop @param {(stone: Position) => boolean} isSecret */
  show(moment, hopMilliseconds, isSecret) {
    const { step, page, ended } = moment;
    const from = step?.stone ?? this.#stones[0];
    const tried = ended ? null : step?.try;
    const to = tried?.to ?? from;
    const rest = ended ? page.path[page.path.length - 1] : tried?.outcome === "water" ? from : to;
    this.#moment = moment;
    this.#showAgain = () => this.show(moment, 0, isSecret);
    this.#isSecret = isSecret;
    if (ended) {
      const beyond = this.#stones.find((stone) => BigInt(stone) > BigInt(rest)) ?? rest;
      if (page.crossable || page.fault) this.#showUpTo(page.fault?.[1] ?? beyond);
      else this.#showGapBefore(beyond);
    } else {
      this.#layOut(WIDEST_GAP);
      keepInView(this.scroller, this.#x(to));
      keepInView(this.scroller, this.#x(rest));
    }
    this.#frog.element.style.visibility = "";
    this.#frog.sit(this.#x(rest));
    if (hopMilliseconds && to !== from)
      this.#frog.hop([this.#x(from), this.#x(to)], hopMilliseconds, tried?.outcome === "water");
    this.#draw();
  }

  /** @param {number} index */
  #gapAfter(index) {
    return index + 1 < this.#positions.length
      ? Number(this.#positions[index + 1] - this.#positions[index])
      : Infinity;
  }

  /** How far from the left a position is drawn. @param {Position | bigint} position */
  #x(position) {
    const at = BigInt(position);
    // A binary search finds the last stone that is not past the position.
    let index = 0;
    let above = this.#positions.length;
    while (above - index > 1) {
      const middle = (index + above) >> 1;
      if (this.#positions[middle] <= at) index = middle;
      else above = middle;
    }
    const past = Number(at - this.#positions[index]);
    const gap = this.#gapAfter(index);
    return this.#xs[index] + this.#unit * this.#cellsTo(past, gap);
  }

  /** How many cells from a stone a position is drawn. @param {number} past @param {number} gap */
  #cellsTo(past, gap) {
    if (gap === Infinity) return Math.min(past, CELLS_AFTER - 0.5);
    const half = this.#widestGap / 2;
    if (gap <= this.#widestGap || past < half) return past;
    return Math.max(half, this.#widestGap - (gap - past));
  }

  /** The mark of a stretch that is not to scale. @param {number} x */
  #cut(x) {
    return svg("path", { class: "cut", d: `M${x} ${SURFACE - 2}l-5 30m9 -30l-5 30` });
  }

  #draw() {
    const moment = this.#moment;
    const { scrollLeft: left, clientWidth: width } = this.scroller;
    if (!moment || !width) return;
    this.#canvas.setAttribute("width", String(width));
    this.#canvas.setAttribute("viewBox", `${left} 0 ${width} ${HEIGHT}`);
    /** @param {number} from @param {number} to */
    const inView = (from, to) => to > left - this.#unit && from < left + width + this.#unit;

    const path = moment.ended ? moment.page.path : moment.stack.flatMap((call) => call.stone ?? []);
    /** @type {Element[]} */
    const shapes = [
      svg("rect", { class: "water", x: left, y: SURFACE, width, height: HEIGHT - SURFACE }),
    ];
    path.slice(1).forEach((to, index) => {
      const start = this.#x(path[index]);
      const end = this.#x(to);
      const jump = String(BigInt(to) - BigInt(path[index]));
      if (start < end && inView(start, end))
        shapes.push(arc(start, end, TAKE_OFF, jump, moment.ended ? "lands" : ""));
    });
    this.#xs.forEach((x, index) => {
      if (inView(x, x + this.#widestGap * this.#unit))
        shapes.push(...this.#water(index), ...this.#stone(index, moment, path));
    });
    this.#shapes.replaceChildren(...shapes, ...this.#attempt(moment));
  }

  /** The places after a stone where another can be put. @param {number} index */
  #water(index) {
    const stone = this.#positions[index];
    const gap = this.#gapAfter(index);
    const isBroken = gap > this.#widestGap && gap < Infinity;
    const cells = Math.min(gap, gap < Infinity ? this.#widestGap : CELLS_AFTER);
    const spots = Array.from({ length: cells - 1 }, (_, before) => {
      const cell = before + 1;
      const x = this.#xs[index] + (before + 1) * this.#unit;
      if (isBroken && cell === this.#widestGap / 2) return svg("g");
      const position =
        isBroken && cell > this.#widestGap / 2
          ? this.#positions[index + 1] - BigInt(this.#widestGap - cell)
          : stone + BigInt(cell);
      if (position > LAST_POSITION) return svg("g");
      const box = {
        x: x - this.#unit / 2,
        y: TAKE_OFF - 15,
        width: this.#unit,
        height: HEIGHT - TAKE_OFF,
        rx: 14,
      };
      const spot = { class: "spot", ...box, "data-position": String(position) };
      const ripple = svg("path", { class: "ripple", d: `M${x - 8} ${SURFACE + 9}q4-4 8 0t8 0` });
      return svg("g", {}, svg("rect", spot, svg("title", {}, String(position))), ripple);
    });
    const middle = this.#xs[index] + (this.#widestGap / 2) * this.#unit;
    return isBroken ? [...spots, this.#cut(middle)] : spots;
  }

  /** @param {number} index @param {Moment} moment @param {Position[]} path */
  #stone(index, moment, path) {
    const stone = this.#stones[index];
    const x = this.#xs[index];
    const width = this.#unit - 8;
    const isFrom = !moment.ended && moment.step?.stone === stone;
    const { fault, crossable } = moment.page;
    const isStuck =
      moment.ended && (fault ? fault[1] === stone : !crossable && path.at(-1) === stone);
    const kind = isStuck ? "stuck" : isFrom ? "from" : path.includes(stone) ? "path" : "";
    const box = { x: x - width / 2, y: TAKE_OFF, width, height: 32, rx: 14 };
    return [
      svg("rect", { class: `stone ${kind}`, ...box, "data-position": stone }),
      svg("text", { x, y: SURFACE + 1 }, String(stone)),
      ...(isFrom ? [svg("path", { class: "marker", d: `M${x} ${SURFACE + 19}l7 9h-14z` })] : []),
      ...this.#chips(stone, x, moment),
    ];
  }

  /** A stone's arrivals. If not all fit, it shows those near the one that this step uses. @param {Position} stone @param {number} x @param {Moment} moment */
  #chips(stone, x, moment) {
    if (this.#isSecret(stone)) return [svg("text", { x, y: SURFACE + 42 }, "?")];
    const arrivals = moment.arrivalsOf(stone);
    const tried = moment.ended ? null : moment.step?.try;
    const inPlay = tried?.from === stone ? tried.last : tried?.to === stone ? tried.jump : -1;
    const rows = arrivals.length > CHIP_ROWS ? CHIP_ROWS - 1 : CHIP_ROWS;
    const first = Math.max(0, Math.min(arrivals.indexOf(inPlay) - 1, arrivals.length - rows));
    /** @param {number} row */
    const y = (row) => SURFACE + 42 + 23 * row;
    const chips = arrivals.slice(first, first + rows).flatMap((jump, row) => {
      const kind = jump !== inPlay ? "" : tried?.from === stone ? "used" : "fresh";
      const box = {
        class: `chip ${kind}`,
        x: x - 17,
        y: y(row) - 10,
        width: 34,
        height: 20,
        rx: 10,
      };
      return [svg("rect", box), svg("text", { x, y: y(row) }, String(jump))];
    });
    const hidden = arrivals.length - rows;
    return hidden > 0
      ? [...chips, svg("text", { class: "small", x, y: y(rows) }, `+${hidden}`)]
      : chips;
  }

  /** The arc of the jump being tried or, at the end, of the one at fault. @param {Moment} moment */
  #attempt({ step, ended, page: { fault } }) {
    if (ended && fault && fault[0] !== fault[1]) {
      const jump = String(Number(fault[1]) - Number(fault[0]));
      return [arc(this.#x(fault[0]), this.#x(fault[1]), TAKE_OFF, jump, "splashes")];
    }
    const tried = step?.try;
    if (ended || !tried || tried.to === null) return [];
    const from = this.#x(tried.from);
    const to = this.#x(tried.to);
    const splashes = tried.outcome === "water";
    const hop = arc(from, to, TAKE_OFF, String(tried.jump), splashes ? "splashes" : tried.outcome);
    const splash = `M${to - 15} ${SURFACE + 3}a15 6 0 0 0 30 0M${to - 7} ${SURFACE - 1}l-7-11M${to} ${SURFACE - 2}v-13M${to + 7} ${SURFACE - 1}l7-11`;
    const overshoot = BigInt(tried.to) - this.#positions[this.#positions.length - 1];
    const cuts = overshoot >= CELLS_AFTER ? [this.#cut(to - this.#unit)] : [];
    return splashes ? [hop, ...cuts, svg("path", { class: "splash", d: splash })] : [hop];
  }
}
