/** The heading and the players' rows: a scoreboard between hands, the entry during one. */

import { button, byId, h, show } from "../dom.js";
import { held, played } from "../scoring.js";
import { counted, day, listed, signed } from "../words.js";
import { activeHand, preview, selectedPlayer } from "./draft.js";
import { inWords, smallCards } from "./entries.js";
import { canScore, countedLine, nameOf, state } from "./state.js";

export const showsResult = () => state.standings.over && !state.editing;

/** @param {number} place */
export const placeName = (place) => place + (["", "st", "nd", "rd"][place] ?? "th");

export function showHeading() {
  const { rules, played_on } = state.game;
  const { line } = preview();
  const title = state.editing
    ? `Correcting hand ${line.ordinal}`
    : `Hand ${line.ordinal} · ${rules.goal}`;
  const past = `${rules.name} · ${rules.goal} · ${counted(state.standings.counted.length, "hand")}`;
  show(byId("title"), showsResult() ? day(played_on) : title);
  show(byId("deal"), showsResult() ? past : dealOf(line));
}

/** @param {Line} line */
function dealOf({ fromDealer, ordinal }) {
  const { deal, packs, quotas } = state.game.rules;
  const usual = { cards: (fromDealer.length === 2 && deal.cards_for_two) || deal.cards, needs: "" };
  const { cards, needs } = deal.series[(ordinal - 1) % deal.series.length] ?? usual;
  const [dealer, starter] = fromDealer.map(nameOf);
  const owed =
    quotas.length &&
    `quotas: ${fromDealer.map((id, at) => nameOf(id) + " " + quotas[at]).join(", ")}`;
  const deals = cards ? `${dealer} deals ${cards} each` : `${dealer} deals`;
  return [deals, needs, counted(packs[fromDealer.length], "deck"), `${starter} starts`, owed]
    .filter(Boolean)
    .join(" · ");
}

export function showRows() {
  const { line, entries } = preview();
  const { places } = state.standings;
  const final = showsResult();
  const players = state.game.players.filter(
    ({ last_hand }) => final || activeHand() <= (last_hand ?? Infinity),
  );
  if (final) players.sort((a, b) => (places[a.id] ?? 99) - (places[b.id] ?? 99));
  byId("rows").style.setProperty("--players", String(players.length));
  show(
    byId("rows"),
    players.map((player) =>
      h(
        "li",
        null,
        row(player, line, final ? undefined : entries.find((e) => e.player === player.id)),
      ),
    ),
  );
}

/**
 * A player's total, once the active hand is saved as it stands.
 * @param {number} id
 * @param {Line} line
 */
export const totalWith = (id, line) =>
  state.standings.totals[id] +
  (showsResult() ? 0 : (line.points[id] ?? 0) - (countedLine(line.number)?.points[id] ?? 0));

/**
 * @param {Player} player
 * @param {Line} line
 * @param {Versioned} [entry]
 */
function row({ id, name, last_hand }, line, entry) {
  const { target, rules, dealing } = state.game;
  const final = showsResult();
  const total = totalWith(id, line);
  const reached = target && total >= target && last_hand === null;
  const playing = final ? last_hand === null : line.fromDealer.includes(id);
  const content = [
    h("span.who", null, h("bdi", null, name), tags(id, line, Boolean(reached))),
    h(
      "span.holds",
      null,
      holds(id, line, entry) ||
        (target && h("progress", { value: Math.max(total, 0), max: target, "aria-hidden": true })),
    ),
    h("span.plus", null, entry && played(entry) && worthShown(entry, line.points[id] ?? 0)),
    h("span.total", null, total),
  ];
  const classes = [
    "row",
    reached && !rules.highest_wins ? "reached" : "",
    playing ? "" : "away",
  ].join(".");
  const tappable = canScore && !final && (playing || entry) && (!dealing || state.editing);
  if (!tappable) return h(`div.${classes}`, null, content);
  return button(content, `row ${id}`, classes, {
    "aria-current": id === selectedPlayer() && "true",
  });
}

/**
 * @param {number} id
 * @param {Line} line
 * @param {boolean} reached
 */
function tags(id, line, reached) {
  const { places } = state.standings;
  /** @type {(text: string, style?: string) => Child} */
  const tag = (text, style = "plain") => h(`span.tag.${style}`, null, text);
  const flag = reached && tag("⚑ Target", "flag");
  if (showsResult())
    return [
      tag(places[id] ? placeName(places[id]) : "Left", places[id] === 1 ? "" : "plain"),
      flag,
    ];
  const leads = !line.begun && places[id] === 1 && Object.values(places).some((place) => place > 1);
  return [
    flag,
    leads && tag("Leads", ""),
    !reached && id === line.fromDealer[0] && tag("Deals"),
    id === state.me && tag("Me"),
  ];
}

/**
 * @param {number} id
 * @param {Line} line
 * @param {Versioned} [entry]
 * @returns {Child}
 */
function holds(id, line, entry) {
  if (showsResult()) return "";
  if (entry?.kind === "cards")
    return [smallCards(entry.cards), entry.extra ? signed(entry.extra) : ""];
  if (entry && entry.kind !== "cleared")
    return entry.kind === "sat_out" ? "sits this hand out" : inWords(entry);
  if (line.missing.includes(id)) return line.begun && "waiting…";
  return id in state.standings.reached ? "out of the game" : "not in this hand";
}

/**
 * What an entry adds to its row; or, where another player collects it, what it is worth to them.
 * @param {Entry} entry
 * @param {number} points
 */
function worthShown(entry, points) {
  const { rules } = state.game;
  if (points || rules.quotas.length) return signed(points);
  return entry.kind === "cards" && `worth ${held(entry, rules)}`;
}

/** Who the open hand is waiting for, as a phrase. */
export const waitingFor = () => `Waiting for ${listed(state.standings.open.missing.map(nameOf))}`;
