// The frog, and the arcs that it hops along.

import { svg } from "./dom.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} width */
function rise(width) {
  return Math.min(72, 14 + 1.3 * Math.abs(width) ** 0.72);
}

/** @param {number} from @param {number} to @param {number} y @param {string} label @param {string} kind */
export function arc(from, to, y, label, kind, height = rise(to - from)) {
  const middle = (from + to) / 2;
  return svg(
    "g",
    { class: `arc ${kind}` },
    svg("path", { d: `M${from} ${y}Q${middle} ${y - 2 * height} ${to} ${y}` }),
    svg("text", { x: middle, y: y - height }, label),
  );
}

export class Frog {
  element = svg("use", { href: "#frog", class: "frog" });

  /** @param {number} y */
  constructor(y) {
    this.y = y;
  }

  /** @param {number} x */
  sit(x) {
    for (const animation of this.element.getAnimations()) animation.cancel();
    this.element.style.transform = `translate(${x}px, ${this.y}px)`;
  }

  /**
   * Hops through `xs`, and is then back where it was told to sit.
   * @param {number[]} xs
   * @param {number} milliseconds for each hop
   * @param {boolean} sinks whether it ends in the water
   */
  hop(xs, milliseconds, sinks = false) {
    if (stillness.matches || xs.length < 2) return;
    const frames = xs.slice(1).flatMap((to, index) =>
      Array.from({ length: 13 }, (_, frame) => {
        const from = xs[index];
        const part = frame / 12;
        const y = this.y - 4 * rise(to - from) * part * (1 - part);
        return { transform: `translate(${from + (to - from) * part}px, ${y}px)`, opacity: 1 };
      }),
    );
    const sunk = { transform: `translate(${xs.at(-1)}px, ${this.y + 30}px)`, opacity: 0 };
    if (sinks) frames.push(...Array(4).fill(sunk));
    this.element.animate(frames, milliseconds * (xs.length - 1));
  }
}
