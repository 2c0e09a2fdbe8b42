/** The sheet as it was read, with a role to change over each column and beside each row. */

import { button, h } from "../dom.js";
import { counted } from "../words.js";
import { MOST_ROWS_SHOWN } from "./state.js";

/** @import { State, Table } from "./types" */

const COLUMN_ROLES = {
  player: "Player",
  hand: "Hand",
  game: "Game",
  date: "Date",
  winner: "Winner",
  target: "Target",
  name: "Names",
  score: "Scores",
  total: "Totals",
  ignored: "Skip",
};
const ROW_ROLES = {
  headings: "Headings",
  scores: "Scores",
  "new-game": "New game",
  start: "Start",
  totals: "Totals",
  subtotals: "Subtotals",
  text: "Title",
  ignored: "Skip",
};

/**
 * @param {string} label
 * @param {Record<string, string>} roles
 * @param {{key: string, role: string}} line
 * @param {State} state
 */
function rolePicker(label, roles, { key, role }, state) {
  const shown = (state.stale && state.roles[key]) || role;
  return h(
    "select",
    { "aria-label": label, "data-role-of": key, "data-value": shown, disabled: !!state.doing },
    Object.entries(roles).map(([value, text]) => h("option", { value }, text)),
  );
}

/**
 * @param {Table} table
 * @param {State} state
 */
function tableGrid({ title, columns, rows }, state) {
  const pickers = columns.map((column) =>
    h("th", { scope: "col" }, rolePicker(`Column ${column.letter}`, COLUMN_ROLES, column, state)),
  );
  const lines = rows.map((row) => {
    const picker = rolePicker(`Row ${row.number}`, ROW_ROLES, row, state);
    return h(
      `tr.is-${row.role}`,
      null,
      h("th", { scope: "row" }, h("div", null, h("small", null, row.number), picker)),
      row.cells.map((cell, at) => h(`td.is-${columns[at].role}`, null, h("bdi", null, cell))),
    );
  });
  return h(
    "table",
    null,
    title && h("caption", null, title),
    h("thead", null, h("tr", null, h("td"), pickers)),
    h("tbody", null, lines),
  );
}

/** @param {State} state */
export function sheetGrid(state) {
  const { tables = [], rows = 0 } = state.preview ?? {};
  const shown = tables.reduce((sum, table) => sum + table.rows.length, 0);
  if (!shown) return [];
  const columns = Math.max(...tables.map((table) => table.columns.length));
  return [
    h("p.hint", null, `The sheet has ${counted(columns, "column")}. Tap any role to change it.`),
    h(
      "div.grid",
      null,
      tables.map((table) => tableGrid(table, state)),
    ),
    shown < rows && h("p.hint", null, `The first ${shown} of ${rows} rows. All are read.`),
    shown < Math.min(rows, MOST_ROWS_SHOWN) && button("Show more rows", "more"),
  ];
}
