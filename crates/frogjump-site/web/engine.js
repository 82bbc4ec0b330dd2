// Runs the Rust program. `src/bridge.rs` is the other side.
//
// The judge is plain blocking code, and a page may not block. So the build passes the program through
// Binaryen's Asyncify, with which `wait` can unwind the program's stack, and later rewind it.

/** @import { Runs } from "./runs.js" */

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {() => void} main
 * @property {(address: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(address: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

/**
 * What a request that runs code needs.
 * @typedef {object} Job
 * @property {Runs} runs
 * @property {(progress: unknown) => void} showProgress
 * @property {AbortSignal | null} [signal]
 */

/** @typedef {[name: string, body: string]} Request */
/** @typedef {[status: number, text: string]} Reply */

const PAGE_BYTES = 65_536;
const PAGES_FOR_STACK = 8;

/**
 * Starts a copy of the program. It answers one request at a time, through the function returned.
 * @param {WebAssembly.Module} engine
 * @param {Job} [job]
 * @returns {Promise<(request: Request) => Promise<Reply>>}
 */
export async function startProgram(engine, job) {
  /** @type {{ request?: Request, reply?: Reply }} */
  let exchange = {};
  /** @type {Record<string, (argument: any) => unknown>} */
  const functions = {
    request: () => exchange.request,
    reply: (reply) => void (exchange.reply = reply),
    panic: (message) => {
      throw new Error(message);
    },
    progress: (progress) => job?.showProgress(progress),
    start: (task) => job?.runs.start(task),
    sendCompiler: (errand) => job?.runs.sendCompiler(errand),
    nextEvent: (run) => job?.runs.nextEvent(run),
    stop: (run) => job?.runs.stop(run),
    seconds: () => job?.runs.seconds,
  };

  let result = new Uint8Array();
  let isWaiting = false;
  const page = {
    /** @param {number} address @param {number} length */
    send(address, length) {
      const call = new Uint8Array(program.memory.buffer, address >>> 0, length);
      const [name, argument] = JSON.parse(new TextDecoder().decode(call));
      result = new TextEncoder().encode(
        JSON.stringify(functions[name](argument) ?? null, wellFormed),
      );
      return result.length;
    },
    /** @param {number} address */
    receive: (address) => new Uint8Array(program.memory.buffer).set(result, address >>> 0),
    wait() {
      if (isWaiting) program.asyncify_stop_rewind();
      else program.asyncify_start_unwind(savedStack);
      isWaiting = !isWaiting;
    },
  };
  const { exports } = await WebAssembly.instantiate(engine, { page });
  const program = /** @type {Program} */ (/** @type {unknown} */ (exports));
  const savedStack = reserveStack(program.memory);

  function runUntilItWaits() {
    if (isWaiting) program.asyncify_start_rewind(savedStack);
    program.main();
    program.asyncify_stop_unwind();
  }

  return async (request) => {
    exchange = { request };
    for (runUntilItWaits(); !exchange.reply; runUntilItWaits()) {
      await job?.runs.wait();
      job?.signal?.throwIfAborted();
    }
    return exchange.reply;
  };
}

/** Rust's strings cannot hold half of a surrogate pair. @param {string} _ @param {unknown} value */
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

/**
 * Makes room for the unwound stack. Asyncify wants its start and end at the address returned.
 * @param {WebAssembly.Memory} memory
 */
function reserveStack(memory) {
  const address = memory.grow(PAGES_FOR_STACK) * PAGE_BYTES;
  const bounds = [address + 8, address + PAGES_FOR_STACK * PAGE_BYTES];
  new Uint32Array(memory.buffer, address, 2).set(bounds);
  return address;
}
