/** The menu at the top right, and the result as text. */

import { NO_CONNECTION } from "../api.js";
import { ask } from "../dialog.js";
import { button, h } from "../dom.js";
import { nameOf } from "../entries.js";
import { shown } from "../pad/outbox.js";
import { canMove } from "../phone/moving.js";
import { recount } from "../standings.js";
import { day, placeName } from "../words.js";
import { winnerSentence } from "./result.js";

/**
 * @param {Phone} phone
 * @param {Pad} pad
 */
export function showMenu({ trouble }, { confirmed: { id, rules }, scores }) {
  const away = trouble === NO_CONNECTION;
  /** @type {(href: string, label: string, needsServer?: boolean) => Child} */
  const link = (href, label, needsServer) =>
    h("a", { href }, label, needsServer && away && h("span.hint", null, "Needs the server"));
  const deal = scores ? "No cards? Deal on the phones" : "Watch a dealt hand";
  const items = [
    link(`/share?game=${id}`, "Share with other phones", true),
    scores && button("Enter only my own cards", "who"),
    scores && link(`/games/${id}/seats`, "Players, seats and dealer", true),
    scores && link(`/games/${id}/settings`, "Target, date, note, end game"),
    rules.stored.play && link(`/games/${id}/deal`, deal, true),
    button("Score sheet", "sheet"),
    link("/history", "History"),
    scores && link("/", "New game"),
    away && canMove() && link("/address", "The laptop has a new address"),
  ];
  ask(
    "Menu",
    h(
      "ul.list.menu",
      null,
      items.map((item) => item && h("li", null, item)),
    ),
  );
}

/** @param {Pad} pad */
export function askWhoIAm({ confirmed: game, me }) {
  const players = game.players.filter(({ last_hand }) => last_hand === null);
  const names = players.map(({ id }) =>
    button(`I’m ${nameOf(game, id)}`, `me ${id}`, "", { "aria-pressed": String(id === me) }),
  );
  ask(
    "Whose phone is this?",
    h(
      "p.hint",
      null,
      "Everyone can enter their own cards at once. The hand counts when the last is in.",
    ),
    h("div.buttons", null, names),
    button("I keep score for everyone", "me 0"),
  );
}

/** @param {Pad} pad */
export function shareResult(pad) {
  const game = shown(pad);
  const { places, totals } = recount(game);
  const lines = game.players
    .filter(({ id }) => places[id])
    .sort((a, b) => places[a.id] - places[b.id])
    .map(({ id, name }) => `${placeName(places[id])} ${name}: ${totals[id]}`);
  const heading = [`${game.rules.name}, ${day(game.played_on)}`, `${winnerSentence(game)}!`];
  const text = [...heading, ...lines].join("\n");
  const send = h("button", null, "Send…");
  send.onclick = () => navigator.share({ text }).catch(() => {});
  const field = { id: "text", readonly: "", rows: lines.length + 2, "aria-labelledby": "asks" };
  ask(
    "The result",
    h("textarea", field, text),
    h(
      "div.buttons",
      null,
      h("button.primary", { "data-copy": "text" }, "Copy"),
      "share" in navigator && send,
    ),
  );
}
