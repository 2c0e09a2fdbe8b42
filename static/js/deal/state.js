/** What the deal screen knows, and the pure functions that change it. The server decides the rest. */

import { isWild } from "./faces.js";

/**
 * @typedef {object} Dealt
 * @property {Table} [table]
 * @property {number} revealed On a phone that is passed round, whose cards are asked for or face
 *   up. Never stored, so Back cannot peek.
 * @property {number} look Counts the looks at the table, so that only the latest is believed.
 * @property {string} problem
 * @property {boolean} away Whether the last look got no answer.
 * @property {boolean} busy Whether a move is on its way.
 */

/** @type {Dealt} */
export const UNSEEN = { revealed: 0, look: 0, problem: "", away: false, busy: false };

/** @type {(state: Dealt) => Dealt} */
export const looking = (state) => ({ ...state, look: state.look + 1 });

/** @type {(state: Dealt, seat: number) => Dealt} */
export const revealing = (state, seat) => ({ ...state, revealed: seat });

/**
 * Put a passed phone's cards face down, and forget any that are on their way.
 * @param {Dealt} state
 * @returns {Dealt}
 */
export function covered(state) {
  const { table, revealed } = state;
  const deal = table?.deal;
  const hidden = deal && { ...deal, hand: undefined, playable: undefined, seat: undefined };
  const next = looking({ ...state, revealed: 0 });
  return revealed && table && hidden ? { ...next, table: { ...table, deal: hidden } } : next;
}

/**
 * @param {Dealt} state
 * @param {number} look Which look this answers.
 * @param {Answer} answer
 * @returns {Dealt}
 */
export function looked(state, look, answer) {
  if (look !== state.look) return state;
  const before = state.table?.deal;
  if (!answer.ok) {
    // Cards that could not be shown now must not turn up later, for whoever then holds the phone.
    const revealed = before?.hand ? state.revealed : 0;
    return { ...state, revealed, away: true, problem: answer.error };
  }
  const table = /** @type {Table} */ (answer.body);
  const { move, turn } = table.deal ?? {};
  const problem = state.away || move !== before?.move ? "" : state.problem;
  const next = { ...state, table, problem, away: false };
  const passItOn = turn !== before?.turn && turn !== state.revealed;
  return state.revealed && passItOn ? covered(next) : next;
}

/** @type {(state: Dealt) => Dealt} */
export const sending = (state) => ({ ...state, busy: true });

/** @type {(state: Dealt, answer: Answer) => Dealt} */
export const sent = (state, answer) => ({ ...state, problem: answer.error ?? "" });

/** @type {(state: Dealt) => Dealt} */
export const ready = (state) => ({ ...state, busy: false });

/**
 * Whether playing this card means calling a suit first.
 * @param {Dealt} state
 * @param {string} card
 */
export function callsASuit({ table }, card) {
  const { playable, hand } = table?.deal ?? {};
  return isWild(card) && Boolean(playable?.includes(card)) && hand?.length !== 1;
}
