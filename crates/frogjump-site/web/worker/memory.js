// A browser neither limits a worker's memory nor tells how much it holds. Solutions mostly fill it
// with an endless queue, or with long rows of a table, so those are counted.

import { limits } from "./orders.js";

/** What Node.js takes for an item in an array, and at least for a small array or object that it holds. */
const ITEM_BYTES = 8;
const OBJECT_BYTES = 56;
/** Shorter arrays come and go in any solution. Longer ones are taken to be kept for the whole call. */
const LONG_ROW = 1 << 16;
const TYPED_ARRAYS = /^(Big)?(Int|Uint|Float)\d+Array$/;

/** The long rows of this call. A row that is filled twice counts once. */
let rows = new WeakSet();
let bytesInRows = 0;

/** @param {number} bytes */
function refuseIfHuge(bytes) {
  if (bytes > limits.FROGJUMP_MEMORY_BYTES) throw new RangeError("out of memory");
}

/** Counts a row that is about to be made. @param {number} length @param {number} bytesEach */
function countRow(length, bytesEach) {
  if (length >= LONG_ROW) refuseIfHuge((bytesInRows += length * bytesEach));
}

/** Forgets the rows of the call before. */
export function startCounting() {
  [rows, bytesInRows] = [new WeakSet(), 0];
}

export function limitArrays() {
  const { from } = Array;
  const { fill, push } = Array.prototype;
  Array.from = function (/** @type {any} */ items, /** @type {any[]} */ ...rest) {
    countRow(items?.length, ITEM_BYTES);
    return Reflect.apply(from, this, [items, ...rest]);
  };
  /** @param {unknown} value @param {number} [start] @param {number} [end] */
  Array.prototype.fill = function (value, start, end) {
    if (this.length >= LONG_ROW && end === undefined && !rows.has(this)) {
      rows.add(this);
      countRow(this.length, ITEM_BYTES);
    }
    return fill.call(this, value, start, end);
  };
  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    refuseIfHuge(this.length * (ITEM_BYTES + (typeof items[0] === "object" ? OBJECT_BYTES : 0)));
    return push.apply(this, items);
  };
  for (const name of Object.getOwnPropertyNames(globalThis).filter((it) => TYPED_ARRAYS.test(it))) {
    const counted = new Proxy(Reflect.get(globalThis, name), {
      construct(kind, given) {
        if (typeof given[0] === "number") countRow(given[0], kind.BYTES_PER_ELEMENT);
        return new kind(...given);
      },
    });
    Reflect.set(globalThis, name, counted);
  }
}
