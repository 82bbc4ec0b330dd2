// Lays out the judge's summary, which the server has worded.

import { html } from "./dom.js";

/** @import { Refusal } from "./source.js" */
/** @import { Acceptance, Finding, NextProblem, Rejection, Summary, Witness } from "./types" */

/**
 * What the verdict panel shows.
 * @typedef {object} Message
 * @property {string} headline
 * @property {"good" | "bad"} [tone]
 * @property {Element[]} [details]
 * @property {number | null} [line] The line of the learner's code that it is about.
 * @property {NextProblem} [next]
 */

const NO_TOKEN =
  "Judging is off. To turn it on, open the second address that frogjump serve printed when it last started: the one with #token.";

/** A paragraph for each text that is given. What stands in backticks is code. @param {(string | null | undefined)[]} texts */
export function paragraphs(...texts) {
  /** @param {string} text */
  const pieces = (text) =>
    text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));
  return texts.flatMap((text) => (text ? html("p", {}, ...pieces(text)) : []));
}

/** Text that keeps its layout, such as a compiler's, if there is any. @param {string | null} text */
function verbatim(text) {
  return text ? [html("pre", {}, text)] : [];
}

/** The verdict comes first. @param {Summary} summary @param {string[]} notes @returns {Message} */
export function report({ finding, versions, judged }, notes) {
  const { details = [], ...message } = verdict(finding);
  if (versions.length) {
    details.push(
      ...paragraphs(`Your code has ${versions.length} versions, and the last one counts.`),
      html("ul", {}, ...versions.map((version) => html("li", {}, version))),
    );
  }
  return { ...message, details: [...details, ...paragraphs(judged, ...notes)] };
}

/** What is left of a message once the code has changed. A failure is still of use. @param {Message} message @returns {Message} */
export function outdated({ headline, tone, details = [] }) {
  const earlier =
    tone === "bad" ? [...paragraphs(`Before the change: ${headline}`), ...details] : [];
  return {
    headline: "The code has changed since it was run. Press Judge again.",
    details: earlier,
  };
}

/** @param {Refusal} refusal @returns {Message} */
export function complaint({ status, message, line }) {
  if (status === 401) return { headline: NO_TOKEN };
  const [first, ...rest] = message.split("\n");
  // Something is missing here, and the rest is advice.
  const details = status === 503 ? paragraphs(...rest) : verbatim(rest.join("\n"));
  return { headline: `Error: ${first}`, tone: "bad", details, line };
}

/** @param {Finding} finding @returns {Message} */
function verdict(finding) {
  if (finding.kind === "accepted") return acceptance(finding);
  if (finding.kind === "failed") return rejection(finding);
  const { message, line, other_function: other } = finding;
  const advice = other && `To have “${other}” judged, give it the name that the starter uses.`;
  return {
    headline: other ? "The function to judge is missing." : "It does not compile or load.",
    tone: "bad",
    details: [...verbatim(message), ...paragraphs(advice)],
    line,
  };
}

/** @param {Acceptance} accepted @returns {Message} */
function acceptance({ extent, slowest, growth, next }) {
  const details = paragraphs(slowest, growth);
  return { headline: `Accepted. ${extent}`, tone: "good", details, next };
}

/** @param {Rejection} failed @returns {Message} */
function rejection(failed) {
  const cells = failed.rows.flatMap(([name, value]) => [
    html("dt", {}, name),
    html("dd", {}, value),
  ]);
  return {
    headline: `${failed.fault} ${failed.place}`,
    tone: "bad",
    details: [
      html("dl", {}, ...cells),
      ...verbatim(failed.evidence),
      ...(failed.witness ? bars(failed.witness) : []),
      ...paragraphs(failed.caveat, failed.diagnosis),
    ],
    line: failed.line,
  };
}

/** The list as bars, of which the chosen ones are green. @param {Witness} witness */
function bars({ sentence, items }) {
  const values = items.map(([value]) => value);
  const low = Math.min(0, ...values);
  const span = Math.max(1, ...values) - low;
  const drawn = items.map(([value, times]) => {
    const look = { class: times ? "chosen" : "", style: `--share: ${(value - low) / span}` };
    return html("span", look, times > 1 ? `${times} × ${value}` : String(value));
  });
  return [...paragraphs(sentence), html("div", { class: "bars", "aria-hidden": "true" }, ...drawn)];
}
