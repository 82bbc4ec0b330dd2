// Finds and builds elements. Nothing is built from markup, so that users' text stays text.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is missing`);
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {() => void} onClick @param {Attributes} attributes */
export function button(label, onClick, attributes = {}) {
  const element = html("button", attributes, label);
  element.addEventListener("click", onClick);
  return element;
}

/** @param {Element} button @param {boolean} pressed */
export function press(button, pressed) {
  button.setAttribute("aria-pressed", String(pressed));
}

/** Scrolls only if `x` is close to an edge or beyond it. @param {Element} scroller @param {number} x */
export function keepInView(scroller, x) {
  const margin = Math.min(70, scroller.clientWidth / 4);
  if (x < scroller.scrollLeft + margin || x > scroller.scrollLeft + scroller.clientWidth - margin) {
    scroller.scrollLeft = x - scroller.clientWidth / 2;
  }
}

/** Scrolls the boxes around an element, and never the whole page, until it is in view. @param {Element} element */
export function reveal(element) {
  /** How far to scroll, if its ends are this far inside the box. @type {(start: number, end: number, margin: number) => number} */
  const shift = (start, end, margin) => Math.min(start - margin, Math.max(0, margin - end));
  for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
    const [inner, outer] = [element, box].map((it) => it.getBoundingClientRect());
    box.scrollTop += shift(inner.top - outer.top, outer.bottom - inner.bottom, 24);
    box.scrollLeft += shift(inner.left - outer.left, outer.right - inner.right, 56);
  }
}
