// Keeps what was found about each file, so that it is still there after a reload.
//
// A run can be large. It is kept in the tab's own storage, where it takes no room from the code.

import { Stored } from "./stored.js";

/** @import { Run } from "./own-run.js" */
/** @import { HintReply, Summary } from "./types" */

/**
 * @typedef {object} Findings
 * @property {string} source The code that they are about.
 * @property {Summary} [summary] The verdict, unless the code was only run on the learner's own input.
 * @property {string[]} [notes]
 * @property {Run} [run]
 * @property {HintReply} [hint]
 */

/** @typedef {{step?: number, levels?: number}} Place How far the learner has looked into the run and the hint. */

/** @template T @param {string} key @returns {Stored<{version: number, files: Record<string, T | undefined>}>} */
function byFile(key) {
  return new Stored(key, { version: 1, files: {} }, "sessionStorage");
}

/** @type {ReturnType<typeof byFile<Findings>>} */
const found = byFile("frogjump-findings");
/** These change at every step, so they are stored apart. @type {ReturnType<typeof byFile<Place>>} */
const places = byFile("frogjump-places");

/** @param {string} file @param {string} source @returns {Findings & Place} */
export function findingsOf(file, source) {
  const findings = found.read().files[file];
  return findings?.source === source ? { ...findings, ...places.read().files[file] } : { source };
}

/** Adds to the findings about the same code, and replaces any others. @param {string} file @param {Findings} findings */
export function keepFindings(file, findings) {
  found.update(({ files }) => {
    const isSame = files[file]?.source === findings.source;
    if (!isSame) places.update(({ files }) => delete files[file]);
    files[file] = { ...(isSame ? files[file] : {}), ...findings };
  });
}

/** @param {string} file @param {Place} place */
export function keepPlace(file, place) {
  places.update(({ files }) => (files[file] = { ...files[file], ...place }));
}
