/** The score sheet: hands down, players across. Every cell opens its entry for correction. */

import { button, byId, h, show } from "../dom.js";
import { isStruck } from "../entries.js";
import { view } from "../pad/draft.js";
import { played } from "../scoring.js";
import { countedLine, lineOf } from "../standings.js";
import { signed } from "../words.js";
import { inWords } from "./cards.js";
import { openPad } from "./screen.js";

const RECENT_HANDS = 30;

/** @type {(heading: Child, cells: Child[]) => Child} */
const across = (heading, cells) =>
  h(
    "tr",
    null,
    h("th", { scope: "row" }, heading),
    cells.map((content) => h("td", null, content)),
  );

/** @returns {(phone: Phone) => void} It redraws for a new hand, and not for every card. */
export function scoreSheet() {
  /** @type {Pad | undefined} */
  let drawn;
  return (phone) => {
    const pad = openPad(phone);
    if (!pad || (drawn && view(drawn).game === view(pad).game && drawn.whole === pad.whole)) return;
    drawn = pad;
    showSheet(pad);
  };
}

/** @param {Pad} pad */
function showSheet(pad) {
  const { game, standings } = view(pad);
  const { players, note } = game;
  // The open hand is in the players' rows, unless entries beyond it need showing too.
  const hands = game.hands.filter((hand) =>
    hand.number < standings.open.number
      ? countedLine(standings, hand.number) || isStruck(hand)
      : standings.ahead.length > 1 && hand.entries.some(played),
  );
  const shown = pad.whole ? hands : hands.slice(-RECENT_HANDS);
  const names = players.map(({ name }) => h("th", { scope: "col" }, h("bdi", null, name)));
  const starts = players.map(({ start }) => start || "");
  const totals = players.map(({ id }) => standings.totals[id]);
  const table = h(
    "table.sheet",
    null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, "#"), names)),
    h(
      "tbody",
      null,
      starts.some(Boolean) && across("Start", starts),
      shown.map((hand) => rowsOf(pad, hand)),
    ),
    h("tfoot", null, across("Total", totals)),
  );
  const paper = h(
    "div.paper.stack",
    null,
    h("h2", null, "Score sheet"),
    note && h("p", { dir: "auto" }, note),
    pad.scores && h("p.hint.screen-only", null, "Tap any score to correct it."),
    shown.length < hands.length && button("Show the earlier hands", "earlier"),
    h("div.scrolls", { tabindex: 0, role: "group", "aria-label": "Hands" }, table),
    h(
      "div.buttons.screen-only",
      null,
      button("Print", "print"),
      h("a.button", { href: `/api/games/${game.id}/sheet.csv`, download: "" }, "Download CSV"),
    ),
  );
  show(byId("sheet"), (hands.length > 0 || note) && paper);
}

/**
 * @param {Pad} pad
 * @param {Hand} hand
 */
function rowsOf(pad, hand) {
  const { game, standings } = view(pad);
  const line = lineOf(standings, hand.number);
  const back = pad.scores && button("Bring it back", `back ${hand.number}`, "screen-only");
  const beneath = [
    hand.note && h("span", { dir: "auto" }, hand.note),
    !line && h("span.struck", null, "Struck out", back),
  ];
  return [
    across(
      line?.ordinal ?? "✕",
      game.players.map((player) => cell(pad, hand, player, line)),
    ),
    beneath.some(Boolean) &&
      h("tr", null, h("td"), h("td.hint", { colspan: game.players.length }, beneath)),
  ];
}

/**
 * @param {Pad} pad
 * @param {Hand} hand
 * @param {Player} player
 * @param {Line} [line]
 */
function cell(pad, { number, entries }, { id, name }, line) {
  const { game, standings } = view(pad);
  const { rules } = game;
  const entry = entries.find(({ player }) => player === id);
  if (!entry) return "";
  const was = entry.was?.map((earlier) =>
    h("small", null, line && "was ", h("s", null, inWords(rules, earlier))),
  );
  if (!line) return h("div.cell", null, was);
  const reached = standings.reached[id] === number;
  const typed = entry.kind === "points" && !entry.extra && !rules.race;
  const content = [
    h("span.unseen", null, `Hand ${line.ordinal}, ${name}: `),
    entry.waiting && h("small", null, "waiting"),
    was,
    h("small", null, typed ? !rules.plain && "total" : inWords(rules, entry).replace("went ", "")),
    entry.reason && h("small", { dir: "auto" }, entry.reason),
    played(entry) && [
      h("span", null, line.points[id] ? signed(line.points[id]) : 0),
      number < standings.open.number &&
        h(reached ? "b.reached" : "b", null, reached && "⚑", line.totals[id]),
    ],
  ];
  return pad.scores
    ? button(content, `cell ${number}:${id}`, "cell")
    : h("div.cell", null, content);
}
