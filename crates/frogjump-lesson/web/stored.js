// Keeps a value in the browser.

/**
 * A JSON object in the browser's storage. If the browser will not store it, it lasts as long as the page.
 * @template {object} T
 */
export class Stored {
  #key;
  #value;
  #storage;
  #isAheadOfStorage = false;

  /** @param {string} key @param {T} defaults @param {"localStorage" | "sessionStorage"} storage */
  constructor(key, defaults, storage = "localStorage") {
    this.#storage = storage;
    this.#key = key;
    this.#value = defaults;
  }

  /** Reads it afresh, since another tab may have changed it. */
  read() {
    if (this.#isAheadOfStorage) return this.#value;
    try {
      this.#value = {
        ...this.#value,
        ...JSON.parse(window[this.#storage].getItem(this.#key) ?? "{}"),
      };
    } catch {
      // The browser forbids storage.
    }
    return this.#value;
  }

  /** @param {(value: T) => unknown} change @returns {boolean} whether it was stored */
  update(change) {
    change(this.read());
    try {
      window[this.#storage].setItem(this.#key, JSON.stringify(this.#value));
      this.#isAheadOfStorage = false;
    } catch {
      this.#isAheadOfStorage = true;
    }
    return !this.#isAheadOfStorage;
  }
}
