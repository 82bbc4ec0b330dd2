// Stands in for `frogjump serve`: the page's requests are answered here, and never reach a network.

import { assetBytes, assetText } from "./assets.js";
import { shareLoaded } from "./cpp/download.js";
import { startProgram } from "./engine.js";
import { Runs } from "./runs.js";

const NO_JOB = { stage: null, label: "", done: null };
const engine = assetBytes("engine").then((bytes) => WebAssembly.compile(bytes));
/** What the latest job is busy with. @type {unknown} */
let progress = NO_JOB;
let latestRuns = new Runs();
/** One copy of the program colours all code, since it is slow to set that up. */
const colourer = engine.then((it) => startProgram(it));

function status() {
  if (!latestRuns.isStarting("clang")) return progress;
  const stage = `${shareLoaded < 1 ? "Loading" : "Starting"} the C++ compiler`;
  return { stage, label: stage, done: shareLoaded < 1 ? shareLoaded : null };
}

/** @param {string} name @param {RequestInit} request @returns {Promise<[status: number, json: string]>} */
async function reply(name, { body, signal }) {
  if (name === "progress") return [200, JSON.stringify(status())];
  if (name === "solution") return [200, JSON.stringify({ file: null })];
  const runs = new Runs();
  // The job that takes this one's place can then have its sandboxes.
  signal?.addEventListener("abort", () => runs.stopAll());
  if (["check", "debug", "hint"].includes(name)) {
    progress = NO_JOB;
    latestRuns = runs;
  }
  try {
    const showProgress = (/** @type {unknown} */ latest) => void (progress = latest);
    const program =
      name === "colours" ? colourer : startProgram(await engine, { runs, showProgress, signal });
    const answer = await program;
    return await answer([name, String(body)]);
  } catch (error) {
    return [500, JSON.stringify({ error: `the work failed: ${error}` })];
  } finally {
    runs.stopAll();
  }
}

globalThis.fetch = async (
  /** @type {RequestInfo | URL} */ address,
  /** @type {RequestInit} */ request = {},
) => {
  const [status, json] = await reply(String(address).replace("/api/", ""), request);
  return new Response(json, { status });
};

const licences = document.querySelector("#licences pre");
licences?.parentElement?.addEventListener("toggle", async () => {
  licences.textContent = await assetText("licences");
});
