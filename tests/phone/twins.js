/** Answers test_twins.py with what the phone works out. */

import { backupOf } from "../../static/js/backup.js";
import { badgesOf } from "../../static/js/badges.js";
import { sceneOf, scenesToShow } from "../../static/js/deal/scenes.js";
import { enter } from "../../static/js/entries.js";
import { roundOf } from "../../static/js/game/heading.js";
import { doubtAbout, refusalOf } from "../../static/js/hand-checks.js";
import { honours } from "../../static/js/nights.js";
import { finishSentence } from "../../static/js/offline/rules.js";
import { newPad } from "../../static/js/pad/confirming.js";
import { shown } from "../../static/js/pad/outbox.js";
import { rematchOf } from "../../static/js/pad/starting.js";
import {
  Refusal,
  named,
  readFinish,
  readNames,
  startGame,
  teamsFor,
} from "../../static/js/setting-up.js";
import { recount } from "../../static/js/standings.js";
import { day, goal, listed, placeName } from "../../static/js/words.js";
import { askPython, finish } from "./python.js";

const said = ({ kind, cards, amount = 0, extra = 0 }) => [kind, cards, amount, extra];

function figures(game) {
  const { counted, open, totals, reached, places, over } = recount(game);
  return {
    ...{ totals, reached, places, over, target: game.target },
    lines: [...counted, open].map((l) => [l.number, l.ordinal, l.fromDealer, l.missing, l.points]),
    running: counted.map((line) => line.totals),
    entries: game.hands.flatMap(({ number, entries }) =>
      entries.map((entry) => [number, entry.player, entry.version, said(entry)]),
    ),
    round: roundOf(game.rules, open),
    words: [goal(game.rules.finish), finishSentence(game.rules)],
  };
}

const WORK = {
  figures,
  badgesOf,
  honours: (games, today) => honours(games, today) ?? null,
  enter(game, number, changes) {
    const after = enter(game, number, changes);
    return refusalOf(after, number) || doubtAbout(after, number, changes) || figures(after);
  },
  adjust: (game, body) => figures(shown(newPad(game, { outbox: [{ kind: "adjust", body }] }))),
  start: (rules, names, dealer) => figures(startGame("", { rules, names, dealer })),
  rematch: (game) => figures(startGame("", rematchOf(game, ""))),
  scenes: (before, table) =>
    [...scenesToShow([], before, table), ...(table.deal.finished ? [] : [sceneOf(table.deal)])].map(
      ({ counts, stock, top, suit, turn }) => [counts, stock, top, suit, turn],
    ),
  backup: (game) => backupOf(game, Date.UTC(2026, 0, 1)),
  named: (...given) =>
    (({ name, finish }) => [name, finish.ending, finish.number])(
      named(...given.map((each) => each ?? undefined)),
    ),
  ...{ teamsFor, readNames, readFinish, day, listed, placeName },
};

const results = (await askPython({})).map(([name, ...given]) => {
  try {
    return WORK[name](...given);
  } catch (refusal) {
    if (refusal instanceof Refusal) return refusal.message;
    throw refusal;
  }
});
finish(results);
process.stdin.destroy();
