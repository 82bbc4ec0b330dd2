// Loads a JavaScript solution as LeetCode would, and calls it. It serves Node.js and the browser alike.
import { Call } from "./tracer.mjs";
import { argumentsFor, variants } from "./variants.mjs";

/**
 * What differs between Node.js and a browser.
 * @typedef {object} Host
 * @property {(head: string, body: string) => Function} compile Line 1 is the body's first.
 * @property {(name: string) => any} require
 * @property {(name: string) => Promise<unknown>} load What `import` does.
 * @property {{path: string, folder: string, url: string}} original The user's own file.
 * @property {(error: Error) => string} describe The error with its stack.
 * @property {(value: unknown) => string} inspect
 * @property {() => number} microseconds
 */

/** The packages that LeetCode has installed, and the names from each that need no import there. */
const LIBRARIES = {
  lodash: ["_"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
};
/** What went wrong in top-level statements. It matters only if the solution fails too. @type {any[]} */
const loadErrors = [];

/**
 * Loads a solution, and returns a function that gives the line to write for a line of input.
 * @param {{source: string, entry: string, takes: string}} task The source is the body of a function.
 * @param {Host} host
 * @returns {Promise<(input: string) => string>}
 */
export async function load({ source, entry, takes }, host) {
  preloadLibraries(host);
  const solve = findEntry(entry, await run(source, host));
  return (input) => {
    const [numbers, began] = [input.split(" ").map(Number), host.microseconds()];
    const answer = solve(...argumentsFor(takes, numbers));
    return `${host.microseconds() - began} ${spell(answer, host)}`;
  };
}

/**
 * What an error from `load` or its function comes to: a line for the runner, or last words for the user.
 * @param {any} error
 * @param {Host} host
 * @returns {{kind: "line" | "stopped", text: string}}
 */
export function complaint(error, host) {
  const said = [error, ...loadErrors].map((one) => String(one?.message));
  for (const [library, names] of Object.entries(LIBRARIES)) {
    const wasRequired = said.some((text) => text.startsWith(`Cannot find module '${library}`));
    const isUsed = names.some((name) => said[0] === `${name} is not defined`);
    if (isUsed || (wasRequired && error instanceof TypeError)) {
      return { kind: "line", text: `lacks ${library} npm install ${library}` };
    }
  }
  const earlier = error instanceof TypeError && loadErrors[0];
  const note = earlier ? `While the file was loading: ${said[1].split("\n")[0]}\n` : "";
  const text = error instanceof Error ? host.describe(error) : `It threw ${String(error)}.`;
  return { kind: "stopped", text: note + text };
}

/** @param {Host} host */
function preloadLibraries({ require }) {
  for (const [library, names] of Object.entries(LIBRARIES)) {
    for (const name of names) {
      /** @param {unknown} value */
      const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
      const get = () => {
        try {
          return name === "_" ? require(library) : require(library)[name];
        } catch {
          throw new ReferenceError(`${name} is not defined`);
        }
      };
      Object.defineProperty(globalThis, name, { get, set, configurable: true });
    }
  }
}

/**
 * Runs the file, and returns a way to evaluate a name in its scope.
 * @param {string} source
 * @param {Host} host
 * @returns {Promise<(name: string) => any>}
 */
function run(source, { compile, require, load, original }) {
  const failed = (/** @type {unknown} */ error) => loadErrors.push(error);
  const frogjump = { Call, meta: { url: original.url }, failed, load, variants: loadVariants };
  const head = "(frogjump, require, module, exports, __filename, __dirname) => async function () {";
  let open;
  try {
    open = compile(head, `${source}\n;return (name) => eval(name);}`);
  } catch (error) {
    throw syntaxErrorAlone(source, compile) ?? error;
  }
  const module = { exports: {} };
  return open(frogjump, require, module, module.exports, original.path, original.folder)();
}

/**
 * @param {string[]} sources Each is the body of a function.
 * @param {string} entry
 * @param {string} takes
 * @param {(code: string) => any} evaluate It sees what the bundle has imported.
 */
function loadVariants(sources, entry, takes, evaluate) {
  return variants((variant, step) => {
    const body = `${sources[variant]}\n;return (name) => eval(name);`;
    const open = evaluate(`(function (frogjumpStep, module, exports) {${body}})`);
    const module = { exports: {} };
    return findEntry(entry, open(step, module, module.exports));
  }, takes);
}

/**
 * An unmatched brace makes our own last line the error. The file by itself shows the true one.
 * @param {string} source
 * @param {Host["compile"]} compile
 */
function syntaxErrorAlone(source, compile) {
  try {
    // The first statement keeps the file from running. Outside our function, `await` is an error.
    compile("throw null;", source.trimEnd().replace(/\bawait\b/g, "     "));
  } catch (error) {
    // So is `return`, which cannot be left out so simply.
    if (error instanceof SyntaxError && !/return (statement|not in)/.test(error.message))
      return error;
  }
}

/** @param {string} entry @param {(name: string) => any} lookUp @returns {(...given: unknown[]) => unknown} */
function findEntry(entry, lookUp) {
  const dot = entry.lastIndexOf(".");
  if (dot < 0) return lookUp(entry);
  const [owner, name] = [lookUp(entry.slice(0, dot)), entry.slice(dot + 1)];
  const isStatic = typeof owner[name] === "function";
  return (...given) => (isStatic ? owner : new owner())[name](...given);
}

/** The value on one line. @param {unknown} value @param {Host} host @returns {string} */
function spell(value, host) {
  if (Array.isArray(value) || value instanceof Int32Array)
    return `[${Array.from(value, (item) => spell(item, host))}]`;
  return typeof value === "bigint" ? String(value) : host.inspect(value).replace(/\s+/g, " ");
}
