/** What a phone shows of a dealt hand: the seats before it, the play, and the leftovers after. */

import { button, h } from "../dom.js";
import { counted, isolated, listed } from "../words.js";
import { SUITS, face, shortName, suitClass } from "./faces.js";

/**
 * @param {Table} table
 * @param {number | null} id
 */
const seatName = ({ seats }, id) =>
  isolated(seats.find((seat) => seat.id === id)?.name ?? "Someone");

/** @param {Table} table */
export function seatPicker({ seats }) {
  const playing = seats.filter((seat) => seat.playing);
  return [
    playing.map(({ id, name, claimed, mine }) =>
      claimed && !mine
        ? h(
            "div.pair",
            null,
            h("p.elsewhere", null, `${isolated(name)} is on another phone`),
            button("Free the seat", `free ${id}`, "", { "aria-label": `Free the seat of ${name}` }),
          )
        : button(h("bdi", null, name), `${mine ? "free" : "claim"} ${id}`, "", {
            "aria-pressed": String(mine),
          }),
    ),
    playing.filter(({ claimed }) => !claimed).length > 1 &&
      button("Everyone without a phone: pass this one round", "everyone"),
  ];
}

/**
 * @param {Table} table
 * @param {boolean} scores Whether this phone may take seats and deal.
 * @param {string} gameUrl
 */
export function betweenHands(table, scores, gameUrl) {
  const seatless = table.seats
    .filter((seat) => seat.playing && !seat.claimed)
    .map(({ name }) => isolated(name));
  const seats = h(
    "section.paper.stack",
    null,
    h("h2", null, "Who plays on this phone?"),
    seatPicker(table),
  );
  const waiting =
    seatless.length > 0 &&
    h(
      "p",
      null,
      `Not on a phone yet: ${listed(seatless)}. `,
      h("a", { href: `/share?game=${gameUrl.slice(-10)}` }, "Share the invite"),
    );
  const toSheet = h(
    table.over ? "a.button.primary.big" : "a.button",
    { href: gameUrl },
    table.over ? "See who won" : "Score sheet",
  );
  if (table.over || !scores)
    return [leftovers(table), !table.deal && h("p.turn", null, "No hand is being dealt."), toSheet];
  const deal = button(`Deal hand ${table.hand}`, "deal", "primary.big");
  return table.deal
    ? [leftovers(table), deal, toSheet, seatless.length > 0 && seats]
    : [seats, waiting, deal];
}

/** @param {Table} table */
function leftovers(table) {
  const held = table.deal?.leftovers;
  if (!held) return null;
  const seats = table.seats.filter(({ id }) => id in held);
  const out = seats.find(({ id }) => !held[id].cards.length);
  const rows = seats.map(({ id, name }) =>
    h(
      "li",
      null,
      h("bdi", null, name),
      held[id].cards.map((code) => face(code)),
      h("b", null, held[id].points),
    ),
  );
  return h(
    "section.paper",
    null,
    h("h2", null, out ? `${isolated(out.name)} went out` : "Blocked: nobody could play"),
    h("ul.leftovers", null, rows),
    h("p.hint", null, "The hand is on the score sheet."),
  );
}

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
        h("b", null, `${symbol} ${suit}${deal.top[0] === "8" ? " called" : ""}`),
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
