// Runs the generators that the runner's `deep.rs` makes of a solution's functions.
//
// The calls in progress are a list of paused generators, so a deep recursion takes no stack.

/** @typedef {Generator<undefined, unknown>} Call */

/** A recursion that goes deeper than this is unlikely to end. */
const MOST_CALLS = 200_000;
/** Each rewritten function ends with this. */
const MARK = "/*deep*/}";

/** Whether the function that is being entered should only make its generator, and not run it. */
let wantsGenerator = false;
/** The call that is about to begin. @type {Call} */
let next;
/** What the latest call returned. @type {unknown} */
let result;

/**
 * Makes a call. If it returns true, the caller must yield for the result to come.
 * @param {Function} callee @param {any} owner @param {any[]} given
 * @returns {boolean}
 */
function call(callee, owner, ...given) {
  if (callee === Function.prototype.call) return call(owner, given[0], ...given.slice(1));
  if (callee === Function.prototype.apply)
    return call(owner, given[0], ...Array.from(given[1] ?? []));
  const loop = LOOPS.get(callee);
  if (loop) {
    next = loop(owner, given[0], given.slice(1));
  } else if (isRewritten(callee)) {
    wantsGenerator = true;
    next = Reflect.apply(callee, owner, given);
  } else {
    result = Reflect.apply(callee, owner, given);
    return false;
  }
  return true;
}

/** The text of a function is slow to get. @type {WeakMap<Function, boolean>} */
const known = new WeakMap();

/** @param {unknown} callee */
function isRewritten(callee) {
  if (typeof callee !== "function") return false;
  if (!known.has(callee))
    known.set(callee, Function.prototype.toString.call(callee).endsWith(MARK));
  return known.get(callee);
}

/**
 * What a rewritten function does when it is called.
 * @param {(...given: unknown[]) => Call} body @param {unknown} owner @param {unknown[]} given
 */
function run(body, owner, given) {
  const isCalledByUs = wantsGenerator;
  wantsGenerator = false;
  const first = body.apply(owner, given);
  return isCalledByUs ? first : finish(first);
}

/** Runs a call and all that it calls. @param {Call} first */
function finish(first) {
  const calls = [first];
  /** What the innermost call has thrown, on its way to a `catch`. @type {{error: unknown} | null} */
  let thrown = null;
  while (calls.length) {
    if (calls.length > MOST_CALLS) throw new RangeError("Maximum call stack size exceeded");
    try {
      const innermost = calls[calls.length - 1];
      /** @type {IteratorResult<undefined>} */
      const step = thrown ? innermost.throw(thrown.error) : innermost.next();
      thrown = null;
      if (step.done) calls.pop();
      else calls.push(next);
      result = step.value;
    } catch (error) {
      thrown = { error };
      calls.pop();
    }
  }
  if (thrown) throw thrown.error;
  return result;
}

/**
 * Calls `visit` on each item, as the methods of arrays do, until `take` returns true for a result.
 * @param {unknown[]} items @param {Function} visit @param {unknown[]} rest
 * @param {(result: unknown, item: unknown, index: number) => unknown} take
 * @returns {Generator<undefined, boolean>} Whether it stopped early.
 */
function* each(items, visit, [owner], take) {
  for (let index = 0, { length } = items; index < length; index++) {
    if (!(index in items)) continue;
    const item = items[index];
    if (call(visit, owner, item, index, items)) yield;
    if (take(result, item, index)) return true;
  }
  return false;
}

/** The methods through which solutions recurse. @type {Record<string, (items: any[], visit: Function, rest: unknown[]) => Call>} */
const ARRAY_LOOPS = {
  some: (items, visit, rest) => each(items, visit, rest, Boolean),
  *every(items, visit, rest) {
    return !(yield* each(items, visit, rest, (result) => !result));
  },
  *forEach(items, visit, rest) {
    yield* each(items, visit, rest, () => false);
  },
  *map(items, visit, rest) {
    const mapped = new Array(items.length);
    yield* each(items, visit, rest, (result, _, index) => void (mapped[index] = result));
    return mapped;
  },
  *filter(items, visit, rest) {
    const kept = /** @type {unknown[]} */ ([]);
    yield* each(items, visit, rest, (result, item) => void (result && kept.push(item)));
    return kept;
  },
  *flatMap(items, visit, rest) {
    return /** @type {unknown[]} */ (yield* ARRAY_LOOPS.map(items, visit, rest)).flat();
  },
  *findIndex(items, visit, rest) {
    let last = -1;
    const isFound = yield* each(items, visit, rest, (result, _, index) => ((last = index), result));
    return isFound ? last : -1;
  },
  *find(items, visit, rest) {
    return items[Number(yield* ARRAY_LOOPS.findIndex(items, visit, rest))];
  },
  *reduce(items, visit, rest) {
    // With nothing to visit, the method itself does the right thing.
    if (!items.length && !rest.length) return items.reduce(() => null);
    let total = rest.length ? rest[0] : items[0];
    for (let index = rest.length ? 0 : 1; index < items.length; index++) {
      if (call(visit, undefined, total, items[index], index, items)) yield;
      total = result;
    }
    return total;
  },
};

/** `forEach` of a set or a map. @param {Set<unknown> | Map<unknown, unknown>} items @param {Function} visit @param {unknown[]} rest @returns {Generator<undefined, void>} */
function* eachEntry(items, visit, [owner]) {
  for (const [key, value] of items.entries()) if (call(visit, owner, value, key, items)) yield;
}

/** Each is under the method that it stands in for. @type {Map<unknown, (items: any, visit: Function, rest: unknown[]) => Call>} */
const LOOPS = new Map(
  Object.entries(ARRAY_LOOPS).map(([name, loop]) => [Reflect.get(Array.prototype, name), loop]),
);
LOOPS.set(Set.prototype.forEach, eachEntry).set(Map.prototype.forEach, eachEntry);

/** What the rewritten code knows as `frogjumpDeep`. */
export const deep = { run, call, result: () => result, owner: null };
