// Starts the page, and switches between its views.

import { address, beginVisit, followHistory, remember } from "./address.js";
import { CodeView } from "./code-view.js";
import { find, press } from "./dom.js";
import { offerDownloads } from "./downloads.js";
import { releaseClickedControls } from "./focus.js";
import { fillGuide } from "./guide-view.js";
import { LeapView } from "./leap-view.js";
import { keep, progress } from "./progress.js";
import { showReview } from "./review-view.js";
import { RiverView } from "./river-view.js";
import { boot } from "./source.js";
import { StartView } from "./start-view.js";

/**
 * @typedef {object} View
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 * @property {() => void} [restore] Shows what the address says, after a link has changed it.
 * @property {(problem: string) => void} [choose]
 */

/** @type {Record<string, () => View | undefined>} */
const VIEWS = {
  start: () => new StartView(write),
  leap: () => new LeapView(),
  river: () => new RiverView(),
  code: () => new CodeView(),
  guide: () => fillGuide(visit),
};
const NAMES = Object.keys(VIEWS);
/** @type {Map<string, View | undefined>} */
const started = new Map();

/** @param {string} puzzle */
function show(puzzle) {
  for (const name of NAMES) {
    const section = find(`${name}-view`, HTMLElement);
    if (!section.hidden) started.get(name)?.leave?.();
    section.hidden = name !== puzzle;
    press(find(`show-${name}`, HTMLElement), name === puzzle);
  }
  const isLesson = puzzle === "river" || puzzle === "leap";
  find("downloads", HTMLElement).hidden = boot.kind !== "served" || !isLesson;
  remember({ puzzle });
  if (!started.has(puzzle)) started.set(puzzle, VIEWS[puzzle]());
  started.get(puzzle)?.enter?.();
}

/**
 * Shows the view that the user has asked for, and comes back to it at the next visit.
 * @param {string} name
 * @param {Record<string, string>} [fields] what to show in it, as a link says it
 */
function visit(name, fields) {
  if (name !== address.get("puzzle")) beginVisit();
  if (fields) {
    remember(fields);
    started.get(name)?.restore?.();
  }
  returnTo(name);
  scrollTo(0, 0);
}

/** @param {string} name */
function returnTo(name) {
  keep((saved) => (saved.view = name));
  show(name);
}

/** @param {string} problem */
function write(problem) {
  visit("code");
  started.get("code")?.choose?.(problem);
}

/** The view that the address or the server asks for, or else the one that was last used. */
function viewToShow() {
  if (boot.kind !== "served") return boot.kind;
  const asked = NAMES.find((name) => name === address.get("puzzle"));
  if (asked) return asked;
  if (["river", "method", "step"].some((field) => address.has(field))) return "river";
  if (boot.follows) return "code";
  if (boot.stones) return "river";
  return NAMES.find((name) => name === progress().view) ?? "start";
}

releaseClickedControls();
offerDownloads();
find("puzzles", HTMLElement).hidden = boot.kind !== "served";
for (const link of document.querySelectorAll("[data-view]")) {
  link.addEventListener("click", () => visit(link.getAttribute("data-view") ?? ""));
}
followHistory(returnTo);
if (boot.kind === "review") showReview(boot);
else show(viewToShow());
