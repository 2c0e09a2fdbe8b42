/** The players' rows: a scoreboard between hands, the entry during one. */

import { button, byId, h, show } from "../dom.js";
import { view } from "../pad/draft.js";
import { held, played, sum } from "../scoring.js";
import { placeName, signed } from "../words.js";
import { inWords, smallCards } from "./cards.js";

/** @param {Pad} pad */
export function showRows(pad) {
  const { game, standings, hand, final } = view(pad);
  const { places, sides } = standings;
  const players = game.players.filter(({ last_hand }) => final || hand <= (last_hand ?? hand));
  if (final)
    players.sort(
      (a, b) => (places[a.id] ?? 99) - (places[b.id] ?? 99) || sides[a.id] - sides[b.id],
    );
  byId("rows").style.setProperty("--players", String(players.length));
  show(
    byId("rows"),
    players.map((player) => h("li", null, row(pad, player))),
  );
}

/**
 * A player's total, once the hand on the screen is saved as it stands.
 * @param {Pad} pad
 * @param {number} id
 */
export function totalOf(pad, id) {
  const { standings, line, counted, final } = view(pad);
  const { totals, sides } = standings;
  /** @param {Line} [hand] */
  const scored = (hand) =>
    sum(
      Object.entries(hand?.points ?? {}).map(([other, points]) =>
        sides[+other] === sides[id] ? points : 0,
      ),
    );
  return totals[id] + (final ? 0 : scored(line) - scored(counted));
}

/**
 * @param {Pad} pad
 * @param {Player} player
 */
function row(pad, { id, name, last_hand }) {
  const { game, line, entries, final, counted, selected } = view(pad);
  const { target, rules, dealing } = game;
  const entry = final ? undefined : entries.find(({ player }) => player === id);
  const total = totalOf(pad, id);
  const reached = target && total >= target && last_hand === null;
  const playing = final ? last_hand === null : line.fromDealer.includes(id);
  const content = [
    h("span.who", null, h("bdi", null, name), tags(pad, id, Boolean(reached))),
    h(
      "span.holds",
      null,
      (!final && holds(pad, id, entry)) ||
        (target && h("progress", { value: Math.max(total, 0), max: target, "aria-hidden": true })),
    ),
    h("span.plus", null, entry && played(entry) && worthShown(rules, entry, line.points[id] ?? 0)),
    h("span.total", null, total),
  ];
  const classes = `row.${reached && !rules.highest_wins ? "reached" : ""}.${playing ? "" : "away"}`;
  const tappable = pad.scores && !final && (playing || entry) && (!dealing || counted);
  if (!tappable) return h(`div.${classes}`, null, content);
  return button(content, `row ${id}`, classes, { "aria-current": id === selected && "true" });
}

/**
 * @param {Pad} pad
 * @param {number} id
 * @param {boolean} reached
 */
function tags(pad, id, reached) {
  const { game, standings, line, final } = view(pad);
  const { places, sides } = standings;
  const at = game.rules.teams.findIndex(([first]) => first === sides[id]);
  const team = at >= 0 && h(`span.tag.team.t${at}`, null, `Team ${"ABCDEFGHIJ"[at]}`);
  /** @type {(text: string, style?: string) => Child} */
  const tag = (text, style = "plain") => h(`span.tag.${style}`, null, text);
  const flag = reached && tag("⚑ Target", "flag");
  if (final)
    return [
      team,
      tag(places[id] ? placeName(places[id]) : "Left", places[id] === 1 ? "" : "plain"),
      flag,
    ];
  const counting = game.rules.scoring === "countdown";
  const leads = !line.begun && places[id] === 1 && Object.values(places).some((place) => place > 1);
  return [
    team,
    flag,
    leads && tag("Leads", ""),
    !reached && !counting && !team && id === line.fromDealer[0] && tag("Deals"),
    id === pad.me && tag("Me"),
  ];
}

/**
 * @param {Pad} pad
 * @param {number} id
 * @param {Entry} [entry]
 * @returns {Child}
 */
function holds(pad, id, entry) {
  const { game, standings, line } = view(pad);
  if (game.rules.scoring === "countdown" && line.fromDealer.includes(id)) {
    const number = totalOf(pad, id);
    const wild = " A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")[number];
    return wild ? h("span.wild", null, smallCards(game.rules, [wild]), "wild") : "went out";
  }
  if (entry?.kind === "cards")
    return [smallCards(game.rules, entry.cards), entry.extra ? signed(entry.extra) : ""];
  if (entry && entry.kind !== "cleared")
    return entry.kind === "sat_out" ? "sits this hand out" : inWords(game.rules, entry);
  if (line.missing.includes(id)) return line.begun && "waiting…";
  if (line.fromDealer.includes(id)) return "counted with the team";
  return id in standings.reached ? "out of the game" : "not in this hand";
}

/**
 * What an entry adds to its row; or, where another player collects it, what it is worth to them.
 * @param {Rules} rules
 * @param {Entry} entry
 * @param {number} points
 */
function worthShown(rules, entry, points) {
  if (points || rules.quotas.length) return signed(points);
  return entry.kind === "cards" && `worth ${held(entry, rules)}`;
}
