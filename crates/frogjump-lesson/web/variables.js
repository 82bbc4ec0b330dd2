// The call stack, the variables and the tables at one step of a learner's run.

import { find, html } from "./dom.js";

/** @import { Grid, Moment, Shown } from "./types" */

/** @param {Moment} moment */
export function showVariables({ page: { lines }, at, stack }) {
  find("variables-card", HTMLElement).hidden = !lines;
  find("grids", HTMLElement).hidden = !lines;
  if (!lines) return;
  // The closing step runs no line, and keeps the variables of the last one.
  const step = lines.steps[Math.min(at, lines.steps.length) - 1];
  const variables = (step?.variables ?? []).map((index) => ({
    shown: lines.values[index],
    isChanged: at <= lines.steps.length && step.changed.includes(index),
  }));
  find("stack", HTMLElement).replaceChildren(...stack.map(({ label }) => html("li", {}, label)));

  const plain = [];
  const tables = [];
  for (const { shown, isChanged } of variables) {
    if (shown.grid) {
      tables.push(drawVariable(shown, shown.grid, isChanged));
    } else {
      const parts = [html("dt", {}, shown.name), html("dd", {}, shown.text)];
      plain.push(html("div", { class: isChanged ? "written" : "" }, ...parts));
    }
  }
  find("variables", HTMLElement).replaceChildren(...plain);
  find("grids", HTMLElement).replaceChildren(...tables);
}

/** @param {Shown} shown @param {Grid} grid @param {boolean} isChanged */
function drawVariable({ name, written, wrong }, { rows, columns, cells, partial }, isChanged) {
  const remarks = [partial && "in part", wrong && "red is wrong"];
  const remark = remarks.filter(Boolean).join("; ");
  const labels = rows.length ? rows : cells.map(() => "");
  return drawGrid(remark ? `${name} (${remark})` : name, labels, columns, (row, column) => {
    /** @param {number[] | null} place */
    const isHere = (place) => place?.[0] === (rows[row] ?? 0) && place[1] === columns[column];
    const text = cells[row][column] ?? "";
    const marks = { written: isChanged && written.some(isHere), wrong: isHere(wrong) };
    return { text, marks: { false: text === "F", ...marks } };
  });
}

/**
 * A table with labelled rows and columns. Each of a cell's marks that is true becomes a class.
 * @param {string} caption
 * @param {(number | string)[]} rows
 * @param {number[]} columns
 * @param {(row: number, column: number) => {text: string, marks: Record<string, boolean>}} cellAt
 */
export function drawGrid(caption, rows, columns, cellAt) {
  const body = rows.map((label, row) => {
    const cells = columns.map((_, column) => {
      const { text, marks } = cellAt(row, column);
      const classes = Object.keys(marks).filter((name) => marks[name]);
      return html("td", { class: classes.join(" ") }, text);
    });
    return html("tr", {}, html(label === "" ? "td" : "th", {}, String(label)), ...cells);
  });
  const labels = columns.map((column) => html("th", { scope: "col" }, String(column)));
  const heading = html("tr", {}, html("td"), ...labels);
  return html("table", {}, html("caption", {}, caption), heading, ...body);
}
