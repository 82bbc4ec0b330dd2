// Keeps the view in the address, and the visits to views in the browser's history.

/** The fields after `#` in the address. Shared links hold them, so their names must never change. */
export const address = new URLSearchParams(location.hash.slice(1));
let pendingWrite = 0;
let isReloading = false;

/** Marks the entries of the history that were reached from one opened link. @type {number} */
const trail = history.state?.trail ?? Math.random();

function write() {
  if (isReloading) return;
  const fragment = `#${address.toString().replaceAll("%2C", ",")}`;
  history.replaceState({ trail }, "", fragment);
}

/** Starts a new entry in the browser's history, so that Back returns to this view. */
export function beginVisit() {
  write();
  history.pushState({ trail }, "");
}

/** A field whose value is "" is removed. @param {Record<string, string | number>} values */
export function remember(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === "") address.delete(name);
    else address.set(name, String(value));
  }
  // Browsers refuse a flood of history changes, so a burst is written at its start and its end.
  if (!pendingWrite) write();
  clearTimeout(pendingWrite);
  pendingWrite = window.setTimeout(() => {
    pendingWrite = 0;
    write();
  }, 80);
}

/**
 * Back and Forward change the view, and leave each view's own fields as they are now.
 * @param {(view: string) => void} show
 */
export function followHistory(show) {
  addEventListener("popstate", ({ state }) => {
    // Any other entry is of a link that the user has opened, which may hold a new token.
    isReloading = state?.trail !== trail;
    if (isReloading) location.reload();
    else show(new URLSearchParams(location.hash.slice(1)).get("puzzle") ?? "start");
  });
}
