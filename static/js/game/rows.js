/** The players' rows: a scoreboard between hands, the entry during one. */

import { button, byId, h, show } from "../dom.js";
import { view } from "../pad/draft.js";
import { held, played } from "../scoring.js";
import { placeName, signed } from "../words.js";
import { inWords, smallCards } from "./cards.js";

/** @param {Pad} pad */
export function showRows(pad) {
  const { game, standings, hand, final } = view(pad);
  const { places } = standings;
  const players = game.players.filter(({ last_hand }) => final || hand <= (last_hand ?? hand));
  if (final) players.sort((a, b) => (places[a.id] ?? 99) - (places[b.id] ?? 99));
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
  return standings.totals[id] + (final ? 0 : (line.points[id] ?? 0) - (counted?.points[id] ?? 0));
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
  const { standings, line, final } = view(pad);
  const { places } = standings;
  /** @type {(text: string, style?: string) => Child} */
  const tag = (text, style = "plain") => h(`span.tag.${style}`, null, text);
  const flag = reached && tag("⚑ Target", "flag");
  if (final)
    return [
      tag(places[id] ? placeName(places[id]) : "Left", places[id] === 1 ? "" : "plain"),
      flag,
    ];
  const leads = !line.begun && places[id] === 1 && Object.values(places).some((place) => place > 1);
  return [
    flag,
    leads && tag("Leads", ""),
    !reached && id === line.fromDealer[0] && tag("Deals"),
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
  if (entry?.kind === "cards")
    return [smallCards(game.rules, entry.cards), entry.extra ? signed(entry.extra) : ""];
  if (entry && entry.kind !== "cleared")
    return entry.kind === "sat_out" ? "sits this hand out" : inWords(game.rules, entry);
  if (line.missing.includes(id)) return line.begun && "waiting…";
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
