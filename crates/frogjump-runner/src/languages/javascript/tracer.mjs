// Records a JavaScript solution's calls, tables and steps.

/** @type {(text: string) => void} */
let write;
let [maxCalls, maxLength, helpersWithTables] = [0, 0, 0];
let [depth, calls, helpersLeft] = [0, 0, 0];
let linesLeft = 0;
let stepBytesLeft = 0;
let isStepping = false;
/** The value that was last written under each name. @type {Map<string, string>} */
const lastSeen = new Map();

/**
 * Says where the record goes, and how much it may hold.
 * @param {(text: string) => void} writer
 * @param {Record<string, unknown>} limits
 */
export function traceTo(writer, limits) {
  write = writer;
  maxCalls = Number(limits.FROGJUMP_MAX_CALLS);
  maxLength = Number(limits.FROGJUMP_MAX_LENGTH);
  helpersWithTables = Number(limits.FROGJUMP_HELPERS_WITH_TABLES);
  linesLeft = Number(limits.FROGJUMP_MAX_LINES);
  stepBytesLeft = Number(limits.FROGJUMP_MAX_STEP_BYTES);
  isStepping = linesLeft > 0;
  lastSeen.clear();
}

/** A value in the form that the runner reads. @param {any} value @returns {string} */
function spell(value, level = 0) {
  if (["number", "boolean", "bigint"].includes(typeof value)) return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (value === null || value === undefined) return "null";
  if (typeof value !== "object") return "?";
  const inner = (/** @type {unknown} */ item) => spell(item, level + 1);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (level > 1) return "?";
  if (isList)
    return `[${Array.from(/** @type {any} */ (value).slice(0, maxLength), inner).join(", ")}]`;
  if (value instanceof Set) return `{${Array.from(value, inner).join(", ")}}`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${inner(key)}: ${inner(item)}`).join(", ")}}`;
}

/** The line that gives a variable's value. @param {[string, () => unknown]} variable */
function sight([name, get]) {
  try {
    const text = spell(get());
    if (lastSeen.get(name) === text) return `see ${name}\n`;
    lastSeen.set(name, text);
    stepBytesLeft -= text.length;
    return `see ${name} ${text}\n`;
  } catch {
    // The variable has no value yet.
    return "";
  }
}

/** A call in progress. */
export class Call {
  /** @type {[string, () => unknown][]} */
  #watched = [];
  /** The variables of the latest look, which a `return` may yet change. @type {[string, () => unknown][]} */
  #inView = [];
  #result = "";

  /** @param {number} line @param {string} name @param {unknown[]} given */
  constructor(line, name, given) {
    if (depth === 0) [calls, helpersLeft] = [0, helpersWithTables];
    this.depth = depth++;
    const numbers = given.filter(Number.isInteger).join(" ");
    if (++calls <= maxCalls + 1) write(`call ${line} ${name} ${numbers}\n`);
    else if (calls === maxCalls + 2) write("cut\n");
  }

  /** Has a variable recorded when the call ends. @param {string} name @param {() => unknown} get */
  watch(name, get) {
    if (this.depth <= 1) this.#watched.push([name, get]);
  }

  /** @param {number} number */
  line(number) {
    if (!isStepping) return;
    isStepping = linesLeft-- > 0 && stepBytesLeft > 0;
    write(isStepping ? `line ${number}\n` : "enough\n");
  }

  /** @param {string} ownNames @param {[string, () => unknown][]} variables */
  look(ownNames, variables) {
    if (!isStepping) return;
    this.#inView = variables;
    write(`look ${ownNames}\n${variables.map(sight).join("")}`);
  }

  /** @template T @param {T} value */
  returns(value) {
    if (typeof value === "boolean" || Number.isInteger(value)) this.#result = String(value);
    return value;
  }

  leave() {
    depth = this.depth;
    if (isStepping) write(this.#inView.map(sight).join(""));
    if (calls > maxCalls + 1 && depth > 0) return;
    if (depth === 0 || (depth === 1 && helpersLeft-- > 0)) this.#writeTables();
    write(`return ${this.#result}\n`);
  }

  #writeTables() {
    for (const [name, get] of this.#watched) {
      try {
        const value = get();
        const fields = Object.entries(name === "this" && value !== globalThis ? Object(value) : {});
        const tables =
          name === "this" ? fields.map(([key, item]) => [`this.${key}`, item]) : [[name, value]];
        for (const [key, item] of tables) write(`table ${key} ${spell(item)}\n`);
      } catch {
        // The variable has no value yet.
      }
    }
  }
}
