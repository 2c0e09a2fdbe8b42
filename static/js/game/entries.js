/** Entries as they are compared, shown and sent. */

import { h } from "../dom.js";
import { counted, signed } from "../words.js";
import { state } from "./state.js";

/** @type {Entry} */
export const CLEARED = { kind: "cleared", cards: [] };

/** @param {Entry} entry */
const essence = ({ kind, cards, amount = 0, extra = 0, reason = "" }) =>
  [kind, [...cards].sort(), amount, extra, extra && reason].join("|");

/**
 * @param {Entry} [one]
 * @param {Entry} [other]
 */
export const saysTheSame = (one = CLEARED, other = CLEARED) => essence(one) === essence(other);

/** @param {string} rank */
export const faceOf = (rank) =>
  state.game.rules.cards.find((card) => card.rank === rank)?.face ?? rank;

/** @param {string} rank */
export const cardClass = (rank) => (rank === "8" ? "card.eight" : "card");

/** @param {string[]} cards */
export const smallCards = (cards) =>
  cards.map((rank) => h("span", null, h(`span.${cardClass(rank)}`, null, faceOf(rank))));

/** @param {Entry} entry */
export function inWords({ kind, cards, amount = 0, extra }) {
  const said = {
    out: "went out",
    cards: cards.map(faceOf).join(" "),
    points: state.game.rules.cards.length ? counted(amount, "point") : "–",
    tricks: counted(amount, "trick"),
    sat_out: "sat out",
    cleared: "nothing",
  }[kind];
  return extra ? `${said} (${signed(extra)})` : said;
}

/** @param {Versioned} entry */
export function asSent({ player, version, kind, cards, amount, extra, reason }) {
  const said = {
    cards: cards.join(","),
    points: amount,
    tricks: amount,
    out: true,
    sat_out: true,
    cleared: true,
  };
  return { player, version, extra, reason, [kind === "cleared" ? "clear" : kind]: said[kind] };
}
