// The table method's grid, which fills in as the run goes on.

import { find } from "./dom.js";
import { drawGrid } from "./variables.js";

/** @import { Moment, Position } from "./types" */

const MOST_ROWS = 12;
const MOST_COLUMNS = 12;

/** @param {Moment} moment @param {Position[]} stones @param {(stone: Position) => boolean} isSecret */
export function showMethodTable({ page, step, ended, arrivalsOf }, stones, isSecret) {
  const place = find("method-table", HTMLElement);
  place.hidden = !page.columns;
  if (!page.columns) return;

  const tried = step?.try;
  const written = tried?.to && ["lands", "known"].includes(tried.outcome) ? tried : null;
  const stone = written?.to ?? step?.stone ?? stones[ended ? stones.length - 1 : 0];
  const jump = written?.jump ?? tried?.last ?? arrivalsOf(stone)[0] ?? 0;
  const rows = around(stones, stones.indexOf(stone), MOST_ROWS);
  const jumps = around([...Array(page.columns).keys()], jump, MOST_COLUMNS);

  const isPartial = rows.length < stones.length || jumps.length < page.columns;
  const caption = `stone \\ jump${isPartial ? " (part)" : ""}`;
  const grid = drawGrid(caption, rows, jumps, (row, column) => {
    const [stone, jump] = [rows[row], jumps[column]];
    if (isSecret(stone)) return { text: "?", marks: { false: true } };
    const marks = {
      read: tried?.from === stone && tried.last === jump,
      written: written?.to === stone && written.jump === jump,
    };
    return { text: arrivalsOf(stone).includes(jump) ? "T" : "·", marks };
  });
  place.replaceChildren(grid);
}

/**
 * At most `most` items, with the one at `middle` as near to their middle as it can be.
 * @template T @param {T[]} items @param {number} middle @param {number} most
 */
function around(items, middle, most) {
  const start = Math.max(0, Math.min(middle - most / 2, items.length - most));
  return items.slice(start, start + most);
}
