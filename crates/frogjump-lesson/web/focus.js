// Gives the keys back to the player once a control has been used with the mouse.

/** A clicked control keeps the focus, and Space or an arrow would then work it again. */
export function releaseClickedControls() {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), true);
  addEventListener("keydown", () => (isPointing = false), true);
  /** @param {string} controls */
  const release = (controls) => () => {
    const focused = document.activeElement;
    const isControl = focused instanceof HTMLElement && focused.matches(controls);
    if (isPointing && isControl && !focused.closest(".quiz")) focused.blur();
  };
  addEventListener("click", release("button, summary, [type=checkbox]"));
  addEventListener("change", release("select"));
}

/** Whether the browser or the focused control has its own use for this key. @param {KeyboardEvent} event */
export function belongsToFocus({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (target.matches("#scrub")) return key.startsWith("Arrow");
  if (target.matches(".tree, .grid, #code, pre")) return /^(Arrow|Home|End)/.test(key);
  return (
    target.closest("input, textarea, select, .quiz") !== null ||
    (key === " " && target.matches("button, summary"))
  );
}
