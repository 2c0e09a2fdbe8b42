/** Entries as they are shown. */

import { h } from "../dom.js";
import { counted, signed } from "../words.js";

/** @type {(rules: Rules, rank: string) => string} */
export const faceOf = ({ cards }, rank) => cards.find((card) => card.rank === rank)?.face ?? rank;

/** @param {string} rank */
export const cardClass = (rank) => (rank === "8" ? "card.eight" : "card");

/** @type {(rules: Rules, cards: string[]) => Child} */
export const smallCards = (rules, cards) =>
  cards.map((rank) => h("span", null, h(`span.${cardClass(rank)}`, null, faceOf(rules, rank))));

/**
 * @param {Rules} rules
 * @param {Entry} entry
 */
export function inWords(rules, { kind, cards, amount = 0, extra }) {
  const said = {
    out: "went out",
    cards: cards.map((rank) => faceOf(rules, rank)).join(" "),
    points: rules.race ? "–" : counted(amount, "point").replace("-", "−"),
    tricks: counted(amount, "trick"),
    sat_out: "sat out",
    cleared: "nothing",
  }[kind];
  return extra ? `${said} (${signed(extra)})` : said;
}
