// The routes that run code, which need this launch's token.

import { address, remember } from "./address.js";
import { ask } from "./source.js";

/** @import { CheckReply, DebugReply, Fix, HintReply, JobStatus, SolutionFile, Submission } from "./types" */

/** Takes the token out of the address, so that no shared link holds it. The tab keeps it for reloads. */
function takeToken() {
  const given = address.get("token");
  if (given !== null) remember({ token: "" });
  try {
    if (given) sessionStorage.setItem("token", given);
    return sessionStorage.getItem("token");
  } catch {
    return given;
  }
}

const headers = { authorization: `Bearer ${takeToken()}` };

/** @param {Submission} submission @param {AbortSignal} signal @returns {Promise<CheckReply>} */
export function check(submission, signal) {
  return ask("check", JSON.stringify(submission), { headers, signal });
}

/**
 * With a fix, the step at which its run differs is marked.
 * @param {Submission & {input: string | null, fix?: Fix}} fields @param {AbortSignal} signal @returns {Promise<DebugReply>}
 */
export function debug(fields, signal) {
  return ask("debug", JSON.stringify(fields), { headers, signal });
}

/** @param {Submission} submission @param {AbortSignal} signal @returns {Promise<HintReply>} */
export function hint(submission, signal) {
  return ask("hint", JSON.stringify(submission), { headers, signal });
}

/** @returns {Promise<JobStatus>} */
export function jobProgress() {
  return ask("progress", null, { headers });
}

/** For each language, what to install, or null if nothing. @returns {Promise<Record<string, string | null>>} */
export function toolchains() {
  return ask("toolchains", null, { headers });
}

/** @returns {Promise<{file: SolutionFile}>} */
export function followedFile() {
  return ask("solution", null, { headers });
}
