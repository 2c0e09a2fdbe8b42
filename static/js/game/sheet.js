/** The score sheet: hands down, players across. Every cell opens its entry for correction. */

import { button, byId, h, show } from "../dom.js";
import { played } from "../scoring.js";
import { signed } from "../words.js";
import { inWords } from "./entries.js";
import { canScore, countedLine, gameId, state } from "./state.js";

const RECENT_HANDS = 30;
let wholeSheet = false;
/** @type {Game | undefined} */
let drawn;

export function showWholeSheet() {
  wholeSheet = true;
  drawn = undefined;
  showSheet();
}

export function showSheet() {
  const { game, standings } = state;
  if (drawn === game) return;
  drawn = game;
  const { players, note } = game;
  const hands = game.hands.filter(
    ({ number, entries }) =>
      countedLine(number) || entries.some(({ was }) => was && number < standings.open.number),
  );
  const shown = wholeSheet ? hands : hands.slice(-RECENT_HANDS);
  /** @type {(heading: Child, cells: Child[]) => Child} */
  const across = (heading, cells) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, heading),
      cells.map((c) => h("td", null, c)),
    );
  const table = h(
    "table.sheet",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, "#"),
        players.map(({ name }) => h("th", { scope: "col" }, h("bdi", null, name))),
      ),
    ),
    h(
      "tbody",
      null,
      players.some(({ start }) => start) &&
        across(
          "Start",
          players.map(({ start }) => start || ""),
        ),
      shown.map((hand) => [
        across(
          countedLine(hand.number)?.ordinal ?? "✕",
          players.map((player) => cell(hand, player)),
        ),
        hand.note &&
          h("tr", null, h("td"), h("td.hint", { colspan: players.length, dir: "auto" }, hand.note)),
      ]),
    ),
    h(
      "tfoot",
      null,
      across(
        "Total",
        players.map(({ id }) => standings.totals[id]),
      ),
    ),
  );
  const paper = h(
    "div.paper.stack",
    null,
    h("h2", null, "Score sheet"),
    note && h("p", { dir: "auto" }, note),
    canScore && h("p.hint.screen-only", null, "Tap any score to correct it."),
    shown.length < hands.length && button("Show the earlier hands", "earlier"),
    h("div.scrolls", { tabindex: 0, role: "group", "aria-label": "Hands" }, table),
    h(
      "div.buttons.screen-only",
      null,
      button("Print", "print"),
      h("a.button", { href: `/api/games/${gameId}/sheet.csv`, download: "" }, "Download CSV"),
    ),
  );
  show(byId("sheet"), (hands.length > 0 || note) && paper);
}

/**
 * @param {Hand} hand
 * @param {Player} player
 */
function cell({ number, entries }, { id, name }) {
  const entry = entries.find(({ player }) => player === id);
  const line = countedLine(number);
  if (!entry) return "";
  const was = entry.was?.map((earlier) =>
    h("small", null, line && "was ", h("s", null, inWords(earlier))),
  );
  if (!line) return h("div.cell", null, was);
  const reached = state.standings.reached[id] === number;
  const content = [
    h("span.unseen", null, `Hand ${line.ordinal}, ${name}: `),
    entry.waiting && h("small", null, "waiting"),
    was,
    h(
      "small",
      null,
      entry.kind === "points" && !entry.extra && state.game.rules.cards.length
        ? "total"
        : inWords(entry).replace("went ", ""),
    ),
    entry.reason && h("small", { dir: "auto" }, entry.reason),
    played(entry) && [
      h("span", null, line.points[id] ? signed(line.points[id]) : 0),
      h(reached ? "b.reached" : "b", null, reached && "⚑", line.totals[id]),
    ],
  ];
  return canScore ? button(content, `cell ${number}:${id}`, "cell") : h("div.cell", null, content);
}

addEventListener("beforeprint", showWholeSheet);
