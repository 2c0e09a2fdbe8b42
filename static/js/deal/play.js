/** A dealt hand in play: the piles, the last moves, and one seat's cards or the cover. */

import { button, h } from "../dom.js";
import { counted, isolated } from "../words.js";
import { seatPicker } from "./between.js";
import { SUITS, face, isWild, shortName, suitClass } from "./faces.js";

/**
 * @param {Table} table
 * @param {number | null} id
 */
const seatName = ({ seats }, id) =>
  isolated(seats.find((seat) => seat.id === id)?.name ?? "Someone");

/**
 * @param {Table} table
 * @param {Deal} deal
 * @param {boolean} scores
 * @param {string} problem
 */
export function inPlay(table, deal, scores, problem) {
  const myTurn = deal.seat === deal.turn;
  const shared = table.seats.filter(({ mine }) => mine).length > 1;
  const whose = myTurn
    ? shared
      ? `Your turn, ${seatName(table, deal.turn)}`
      : "Your turn"
    : `${seatName(table, deal.turn)}’s turn`;
  const [symbol, suit] = SUITS[deal.suit];
  const counts = table.seats
    .filter(({ id }) => id in deal.counts)
    .map(({ id, name }) =>
      h(
        "li",
        { "aria-current": id === deal.turn && "true" },
        h("bdi", null, name),
        h("b", null, deal.counts[id]),
        h("span.unseen", null, "cards"),
      ),
    );
  return [
    h("ul.others", { "aria-label": "Cards held" }, counts),
    h(
      "div.piles",
      null,
      h(
        "div",
        null,
        h("span.card.playing.stock", { "data-do": deal.can_draw && "draw" }),
        `${deal.stock} in stock`,
      ),
      h(
        "div",
        null,
        face(deal.top),
        h("b", null, `${symbol} ${suit}${isWild(deal.top) ? " called" : ""}`),
      ),
    ),
    h(
      "ol.events",
      { "aria-label": "Last moves" },
      deal.events
        .slice(-3)
        .reverse()
        .map((event) => h("li", null, told(table, event))),
    ),
    h("div", { role: "status" }, h(myTurn ? "h2.turn.mine" : "h2.turn", null, whose)),
    deal.hand ? ownCards(deal, deal.hand, myTurn) : cover(table, deal, scores),
    h("div", { role: "alert" }, problem && h("p.notice.problem", null, problem)),
  ];
}

/**
 * @param {Deal} deal
 * @param {string[]} cards
 * @param {boolean} myTurn
 */
function ownCards({ playable = [], can_draw, can_pass, owed }, cards, myTurn) {
  const faces = cards.map((code) => {
    const fits = playable.includes(code);
    return face(code, fits ? "button.playable" : "button", {
      "data-do": `play ${code}`,
      "aria-description": fits && "playable",
    });
  });
  const move = can_pass
    ? button("Pass", "pass", "big")
    : button(
        owed && myTurn ? `Draw ${owed}` : "Draw a card",
        "draw",
        can_draw && !playable.length ? "primary.big" : "big",
        { disabled: !can_draw && "" },
      );
  const classes = ["div.hand", cards.length < 11 ? "few" : "", myTurn ? "mine" : ""].join(".");
  return h(
    "div.stack",
    null,
    move,
    h(classes, { role: "group", "aria-label": "Your cards" }, faces),
  );
}

/**
 * Nobody's cards are on the phone while this shows.
 * @param {Table} table
 * @param {Deal} deal
 * @param {boolean} scores
 */
function cover(table, deal, scores) {
  const mine = table.seats.filter((seat) => seat.mine && seat.id in deal.counts);
  if (!mine.length)
    return (
      scores &&
      h("section.paper.stack", null, h("h2", null, "Take a seat to play"), seatPicker(table))
    );
  const next = mine.find(({ id }) => id === deal.turn);
  return h(
    "section.paper.stack.cover",
    null,
    h("h2", null, next ? `Pass the phone to ${isolated(next.name)}` : "Cards are hidden"),
    (next ? [next] : mine).map(({ id, name }) =>
      button(`Show ${isolated(name)}’s cards`, `reveal ${id}`, next ? "primary.big" : ""),
    ),
  );
}

/**
 * @param {Table} table
 * @param {DealEvent} event
 */
function told(table, { player, act, card, suit, count }) {
  const name = seatName(table, player);
  const called = suit ? ` and called ${SUITS[suit][1]}` : "";
  return {
    play: `${name} played ${card && shortName(card)}${called}`,
    draw: `${name} drew ${counted(count, "card")}`,
    pass: `${name} passed`,
    reshuffle: "The discards were shuffled into a new stock",
    take_seat: `${name}’s seat was taken by a phone`,
    free_seat: `${name}’s seat was freed for another phone`,
  }[act];
}

/** @param {string} eight */
export const suitButtons = (eight) =>
  h(
    "div.buttons.suits",
    null,
    Object.entries(SUITS).map(([suit, [symbol, name]]) =>
      button(`${symbol} ${name}`, `play ${eight}:${suit}`, suitClass(suit)),
    ),
  );
