/** All that the game screen knows. The other modules change it, then call `changed`. */

import { byId } from "../dom.js";
import { recount } from "../standings.js";
import { keep, recall } from "../storage.js";
import { isolated } from "../words.js";

/** @type {Game} */
const served = JSON.parse(byId("state").textContent ?? "");
// A page that opened with no network is older than what the phone has seen since.
const lastSeen = recall("latest", served);
const opening =
  lastSeen.id === served.id && lastSeen.revision > served.revision ? lastSeen : served;

export const gameId = served.id;
export const canScore = Boolean(document.body.dataset.csrf);

export const state = {
  /** As the server has it. */
  saved: opening,
  /** With this phone's waiting saves on top. */
  game: opening,
  standings: recount(opening),
  /** @type {Record<number, Draft>} By hand. */
  drafts: canScore ? recall(`${gameId}.drafts`, {}) : {},
  /** The counted hand being corrected; 0 for none. */
  editing: 0,
  /** The player whose own phone this is; 0 for none. */
  me: canScore ? recall(`${gameId}.me`, 0) : 0,
  /** Whether this phone has just come in by the invite link. */
  invited: canScore && location.hash === "#invited",
  /** Why the last tap did nothing. */
  problem: "",
  /** Why the server is not taking saves. */
  trouble: "",
  /** @type {{ hand: number, entries: Versioned[], said: string, again: boolean, at: number } | null} */
  undo: null,
};

/** @type {(() => void)[]} */
export const listeners = [];

export function changed() {
  for (const listener of listeners) listener();
}

/** @param {number} id */
export const nameOf = (id) =>
  isolated(state.game.players.find((player) => player.id === id)?.name ?? "Someone");

/**
 * @param {number} number
 * @param {Game} [game]
 */
export const handIn = (number, game = state.game) =>
  game.hands.find((hand) => hand.number === number);

/**
 * @param {number} number
 * @param {number} player
 * @param {Game} [game]
 */
export const entryIn = (number, player, game) =>
  handIn(number, game)?.entries.find((e) => e.player === player);

/**
 * @param {number} number
 * @param {Standings} [standings]
 */
export const countedLine = (number, standings = state.standings) =>
  standings.counted.find((line) => line.number === number);

/**
 * A hand as the table counts it, which leaves struck hands out.
 * @param {number} number
 */
export const ordinalOf = (number) =>
  state.standings.counted.filter((line) => line.number < number).length +
  1 +
  Math.max(0, number - state.standings.open.number);

/**
 * @param {Game} game
 * @param {number} number
 * @param {Versioned[]} entries
 * @param {string} [note]
 * @returns {Game}
 */
export function withEntries(game, number, entries, note) {
  const old = handIn(number, game) ?? { number, note: "", entries: [] };
  const kept = old.entries.filter(({ player }) =>
    entries.every((entry) => entry.player !== player),
  );
  const hand = { number, note: note ?? old.note, entries: [...kept, ...entries] };
  const hands = [...game.hands.filter((other) => other !== old), hand];
  return { ...game, hands: hands.sort((a, b) => a.number - b.number) };
}

/** @param {number} player */
export function becomePlayer(player) {
  state.me = player;
  keep(`${gameId}.me`, player || null);
}
