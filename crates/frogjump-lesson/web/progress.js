// What the learner has written and achieved, kept in the browser.

import { Stored } from "./stored.js";

/**
 * Later releases must still read this form.
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} language The one to write in.
 * @property {string} problem
 * @property {string} [view] The one that was last chosen.
 * @property {string} listing The one that the method panel shows.
 * @property {Record<string, string>} code By problem and language, as in "cross python".
 * @property {string[]} solved Likewise.
 * @property {Record<string, string>} inputs The learner's own, as typed: by "river", "distance" or the problem's name.
 * @property {Record<string, Record<string, boolean>>} scores For each run, whether each question was last answered rightly.
 */

/** The scores of older runs are dropped. */
const MOST_RUNS = 50;

/** @type {Progress} */
const NONE = {
  version: 1,
  language: "python",
  problem: "cross",
  listing: "pseudocode",
  code: {},
  solved: [],
  inputs: {},
  scores: {},
};
const stored = new Stored("frogjump", NONE);

export function progress() {
  return stored.read();
}

/** @param {(progress: Progress) => unknown} change @returns {boolean} whether it was stored */
export function keep(change) {
  return stored.update(change);
}

/** @param {string} run @param {string | number} question @param {boolean} isRight */
export function keepAnswer(run, question, isRight) {
  keep((saved) => {
    const { [run]: answers, ...others } = saved.scores;
    const recent = Object.entries(others).slice(1 - MOST_RUNS);
    saved.scores = Object.fromEntries([...recent, [run, { ...answers, [question]: isRight }]]);
  });
}

/** A score in words, or "" if there are no answers. @param {boolean[]} answers */
export function inWords(answers) {
  return answers.length ? `${answers.filter(Boolean).length} of ${answers.length} right` : "";
}

/** @param {string} run */
export function scoreOf(run) {
  return inWords(Object.values(progress().scores[run] ?? {}));
}

/** The questions whose last answer was wrong, the oldest run first. */
export function missed() {
  return Object.entries(progress().scores).flatMap(([run, answers]) =>
    Object.keys(answers).flatMap((question) => (answers[question] ? [] : { run, question })),
  );
}
