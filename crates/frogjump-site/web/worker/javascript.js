// Runs a JavaScript solution in a worker, with the runner's own loader.

import { complaint, load } from "../../../frogjump-runner/src/languages/javascript/loader.mjs";
import { traceTo } from "../../../frogjump-runner/src/languages/javascript/tracer.mjs";
import { deep } from "./deep.js";
import { limitArrays, startCounting } from "./memory.js";
import { isOverflow, limits, print, takeOrders, trace } from "./orders.js";
import { standInForProcess } from "./process.js";

/** @import { Event, Solution } from "../types" */

const FILE = "solution.js";
/** `build/site.js` puts empty lines before this script, so that its lines are no solution's. */
const OUR_FIRST_LINE = 100_000;

/** How much has been printed on this input, and how much more must be left out as a repeat. */
let printed = 0;
let toSkip = 0;

/** @param {string} name @returns {never} */
function lack(name) {
  throw new Error(`Cannot find module '${name}'`);
}

/** A value, much as `console.log` shows it. @param {unknown} value @returns {string} */
function inspect(value, depth = 0) {
  const list = (/** @type {Iterable<unknown>} */ items) =>
    Array.from(items, (item) => inspect(item, depth + 1)).join(", ");
  if (typeof value === "string") return `'${value}'`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "…";
  if (Array.isArray(value)) return `[${list(value)}]`;
  if (Symbol.iterator in value)
    return `${value.constructor.name} {${list(/** @type {Iterable<unknown>} */ (value))}}`;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  return `{${fields.join(", ")}}`;
}

/** A syntax error has no stack in the file, but an error event knows its line. @param {Error} error */
function lineOf(error) {
  let line = 0;
  const note = (/** @type {ErrorEvent} */ event) => {
    line = event.lineno;
    event.preventDefault();
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return line;
}

/** The error and its frames in the solution, which each browser writes in its own way. @param {Error} error */
function describe(error) {
  const places = String(error.stack).match(/solution\.js:\d+/g) ?? [];
  if (!places.length && error instanceof SyntaxError) return `${FILE}:${lineOf(error)}\n${error}`;
  // WebKit names no file for code that was evaluated, but gives the line of the innermost call.
  const { line } = Object(error);
  if (!places.length && line < OUR_FIRST_LINE) return `${error}\n    at ${FILE}:${line}`;
  return [error, ...places.map((place) => `    at ${place}`)].join("\n");
}

/** @type {import("../../../frogjump-runner/src/languages/javascript/loader.mjs").Host} */
const host = {
  // Called in this way, `eval` sees only global names, and is not in strict mode.
  compile: (head, body) => (0, eval)(`${head}${body}\n//# sourceURL=${FILE}`),
  require: lack,
  load: async (name) => lack(name),
  original: { path: `/${FILE}`, folder: "/", url: `file:///${FILE}` },
  describe,
  inspect,
  microseconds: () => Math.round(performance.now() * 1000),
};

/** @param {unknown} error @returns {Event} */
function stopped(error) {
  return { ...complaint(error, host), overflowed: isOverflow(error) };
}

/** @param {string} text */
function write(text) {
  if (text.length > toSkip) print(text.slice(toSkip));
  toSkip = Math.max(toSkip - text.length, 0);
  printed += text.length;
}

/** @param {unknown[]} values */
function log(...values) {
  write(
    `${values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ")}\n`,
  );
}

/** @param {MessagePort} port */
export function serve(port) {
  /** @type {(input: string) => string} */
  let answer;
  /** @type {Solution} */
  let loaded;

  /**
   * A long input that overflows the stack is run again, in the form that takes none. Both forms are
   * loaded afresh, since the calls that were cut short may have left anything behind.
   * @param {string} input
   */
  async function answerDeeply(input) {
    const { deepSource } = loaded;
    const numbers = input.split(" ").map(Number);
    const amount = loaded.takes === "list_and_number" ? numbers[numbers.length - 1] : 0;
    const isLong = Math.max(numbers.length, amount) > limits.FROGJUMP_SHORT_INPUT;
    try {
      return answer(input);
    } catch (error) {
      if (!isOverflow(error) || !isLong || !deepSource) throw error;
    }
    const printedBefore = printed;
    startCounting();
    toSkip = Infinity;
    answer = await load(loaded, host);
    const answerOnHeap = await load({ ...loaded, source: deepSource }, host);
    toSkip = printedBefore;
    return answerOnHeap(input);
  }

  takeOrders(port, {
    async start() {
      Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
      Object.assign(globalThis, { frogjumpDeep: deep, process: standInForProcess(write) });
      limitArrays();
      return { kind: "line", text: "started" };
    },
    async load(task) {
      traceTo(trace, limits);
      startCounting();
      try {
        [loaded, answer] = [task, await load(task, host)];
        return { kind: "line", text: "ready" };
      } catch (error) {
        return stopped(error);
      }
    },
    async answer(input) {
      printed = toSkip = 0;
      startCounting();
      try {
        return { kind: "line", text: await answerDeeply(input) };
      } catch (error) {
        return stopped(error);
      }
    },
  });
}
