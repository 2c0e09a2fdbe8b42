/** Dealt cards, as seen and as spoken. */

import { h } from "../dom.js";

/** @type {Record<string, [string, string]>} The selector keeps a phone from drawing an emoji. */
export const SUITS = {
  S: ["♠\ufe0e", "spades"],
  H: ["♥\ufe0e", "hearts"],
  C: ["♣\ufe0e", "clubs"],
  D: ["♦\ufe0e", "diamonds"],
};
/** @type {Record<string, string>} */
const COURTS = { A: "ace", J: "jack", Q: "queen", K: "king" };

const JOKER = "joker";

/** @param {string} suit */
export const suitClass = (suit) => ("HD".includes(suit) ? "red" : "");

/** @param {string} code */
export const isWild = (code) => code[0] === "8" || code === JOKER;

/** @param {string} code Rank then suit: "10H". */
export const shortName = (code) =>
  code === JOKER ? "a joker" : code.slice(0, -1) + SUITS[code.slice(-1)][0];

/**
 * @param {string} code
 * @param {string} [selector]
 * @param {Record<string, unknown>} [attributes]
 */
export function face(code, selector = "span", attributes = { role: "img" }) {
  const [rank, suit] = code === JOKER ? ["★", "S"] : [code.slice(0, -1), code.slice(-1)];
  const [symbol, suitName] = SUITS[suit];
  const classes = [selector, "card.playing", suitClass(suit), isWild(code) ? "eight" : ""];
  const name = code === JOKER ? JOKER : `${COURTS[rank] ?? rank} of ${suitName}`;
  return h(
    classes.join("."),
    { "aria-label": name, ...attributes },
    h("span", null, rank),
    code !== JOKER && h("span", null, symbol),
  );
}
