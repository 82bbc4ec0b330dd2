// The work counts, and the recent part of a recursive method's call tree.

import { find, html, keepInView } from "./dom.js";
import { drawTree } from "./tree.js";

/** @import { Call, Moment } from "./types" */

const MAX_CALLS = 150;
const MAX_ANCESTORS = 6;

/** @param {Moment} moment */
export function showWork({ page, frame: [, ...counts], calls, stack }) {
  find("work", HTMLElement).replaceChildren(
    ...page.counters.map((name, index) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, counts[index])),
    ),
  );

  const scroller = find("calls", HTMLElement);
  const shown = recent(calls);
  const isPart = page.recursive && (page.page > 0 || shown.length < calls.length);
  find("work-hint", HTMLElement).textContent =
    page.hint + (isPart ? " Only the recent calls are drawn." : "");
  scroller.hidden = !page.recursive || !shown.length;
  if (scroller.hidden) return;

  const nodes = shown.map((call) => ({
    parent: shown.indexOf(calls[call.parent ?? -1]),
    label: call.label,
    kind: `${call.repeat ? "repeat" : ""} ${stack.includes(call) ? "path" : ""}`,
  }));
  const { picture, centreOf } = drawTree(nodes, 44);
  picture.ariaHidden = "true";
  scroller.replaceChildren(picture);
  const { x, y } = centreOf(Math.max(0, shown.indexOf(stack[stack.length - 1])));
  keepInView(scroller, x);
  scroller.scrollTop = y - scroller.clientHeight + 80;
}

/** The last calls, and a few of those that lead to them. @param {Call[]} calls */
function recent(calls) {
  const shown = calls.slice(-MAX_CALLS);
  for (let count = 0; count < MAX_ANCESTORS; count++) {
    const parent = shown[0]?.parent ?? null;
    if (parent !== null) shown.unshift(calls[parent]);
  }
  return shown;
}
