/** Around a dealt hand: taking seats before it, and the leftovers after. */

import { button, h } from "../dom.js";
import { isolated, listed } from "../words.js";
import { face } from "./faces.js";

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
 * @param {string} gameId
 */
export function betweenHands(table, scores, gameId) {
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
      h("a", { href: `/share?game=${gameId}` }, "Share the invite"),
    );
  const toSheet = h(
    table.over ? "a.button.primary.big" : "a.button",
    { href: `/games/${gameId}` },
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
      h(
        "div",
        null,
        held[id].cards.map((code) => face(code)),
      ),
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
