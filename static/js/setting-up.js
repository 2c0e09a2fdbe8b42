/** A new game's names, numbers and teams: the twin of text.py, partners.py and `start`. */

import { say } from "./say.js";
import { gameName, nameKey } from "./words.js";

/** A sentence for the player. */
export class Refusal extends Error {}

/** @param {string} text */
const quoted = (text) =>
  say("“{text}”", { text: [...text].slice(0, 40).join("") + ([...text][40] ? "…" : "") });

/**
 * One line without invisible characters or stray spaces.
 * @param {string} text
 */
export const tidy = (text) =>
  text
    .replace(/(?![\t-\r\x1c-\x1f\x85\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/[\s\x1c-\x1f\x85]+/g, " ")
    .normalize()
    .replace(/^[ \u200c\u200d]+|[ \u200c\u200d]+$/g, "");

/** @param {string} text */
function readName(text) {
  const name = tidy(text);
  if ([...name].length <= 30) return name;
  throw new Refusal(
    say("The name {text} is too long: {most} characters is the most.", {
      text: quoted(name),
      most: 30,
    }),
  );
}

/**
 * The names of a table, none blank and none twice.
 * @param {string[]} typed
 */
export function readNames(typed) {
  const names = new Map();
  typed.forEach((text, at) => {
    const name = readName(text);
    if (!name) throw new Refusal(say("Player {seat}’s name is blank.", { seat: at + 1 }));
    const earlier = names.get(nameKey(name));
    if (earlier)
      throw new Refusal(
        say("{earlier} is listed twice. Add an initial to tell them apart.", { earlier }),
      );
    names.set(nameKey(name), name);
  });
  return /** @type {string[]} */ ([...names.values()]);
}

/**
 * A finish as people type it: "1,500" and " 200 ".
 * @param {"target" | "hands"} what
 * @param {string} typed
 */
export function readFinish(what, typed) {
  const [label, most] = what === "hands" ? [say("Number of hands"), 500] : [say("Target"), 100000];
  if (!typed.trim())
    throw new Refusal(say("{label}: type a number. It cannot be left empty.", { label }));
  // Plain digits, perhaps with ".0" or ".00"; or thousands, grouped by one mark throughout.
  const whole = /^([+-]?\d{1,9})(?:[.,]00?)?$|^([+-]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\3\d{3})?)$/;
  const [, plain, grouped, mark] =
    typed.trim().normalize("NFKC").replace("−", "-").match(whole) ?? [];
  if (!plain && !grouped)
    throw new Refusal(
      say("{label}: {text} is not a whole number.", { label, text: quoted(typed.trim()) }),
    );
  const number = Number(plain ?? grouped.replaceAll(mark, ""));
  if (number >= 1 && number <= most) return number;
  throw new Refusal(
    what === "hands"
      ? say("The number of hands must be from 1 to {most}.", { most })
      : say("The target must be from 1 to {most:,}.", { most }),
  );
}

/**
 * Plain points under the table's name for the game.
 * @param {Rules} plain
 * @param {string} name
 * @param {number} [target]
 * @param {number} [hands]
 * @returns {Rules}
 */
export function named(plain, name, target, hands) {
  if (target && hands) throw new Refusal(say("Choose a target or a number of hands, not both."));
  const ending = target ? "target" : hands ? "hands" : "open";
  return {
    ...plain,
    name: readName(name) || plain.name,
    finish: { ending, number: target ?? hands ?? 0 },
  };
}

/**
 * @param {string} pairing
 * @param {number} players
 */
export function teamsFor(pairing, players) {
  if (players < 3) throw new Refusal(say("Partners need at least 3 players."));
  const alternate = pairing === "alternate";
  if (!alternate && players % 2)
    throw new Refusal(
      say("{players} players cannot all have a partner. Choose two teams instead.", { players }),
    );
  const count = alternate ? 2 : players / 2;
  const places = [...Array(players).keys()];
  return places
    .slice(0, count)
    .map((team) =>
      places.filter((at) => (pairing === "neighbours" ? at >> 1 : at % count) === team),
    );
}

/**
 * A game that the server has yet to hear of. Its players have ids of their own when it has.
 * @param {string} id
 * @param {SetUp} setUp
 * @returns {Game}
 */
export function startGame(id, { names, rules, dealer, played_on }) {
  const { fewest_players: fewest, most_players: most } = rules.stored;
  if (names.length < fewest || names.length > most) {
    const size = { game: gameName(rules.name), fewest, most, players: names.length };
    throw new Refusal(
      fewest === most
        ? say("{game} is for exactly {most} players, not {players}.", size)
        : say("{game} is for {fewest} to {most} players, not {players}.", size),
    );
  }
  const { ending, number, per_player } = rules.finish;
  const finish = { ending, number: per_player ? number * names.length : number, per_player: false };
  const players = readNames(names).map((name, position) => ({
    ...{ id: -1 - position, name, position },
    ...{ first_hand: 1, last_hand: null, start: ending === "zero" ? number : 0 },
  }));
  return {
    ...{ id, revision: 0, receipts: [], played_on, note: "", players, hands: [] },
    ...{ ended: false, dealing: false, rematch: null },
    rules: { ...rules, finish },
    target: ending === "target" || ending === "last-left" ? finish.number : null,
    chosen_dealers: dealer ? { 1: players[dealer].id } : {},
  };
}
