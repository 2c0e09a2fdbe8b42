/** The end of a game: who won, the result as text, and the rematch. */

import { call } from "../api.js";
import { ask } from "../dialog.js";
import { button, byId, h, show } from "../dom.js";
import { keep } from "../storage.js";
import { day, listed, today } from "../words.js";
import { outbox, sendable } from "./outbox.js";
import { placeName, showsResult } from "./rows.js";
import { canScore, changed, gameId, nameOf, state } from "./state.js";

/** @param {(id: number) => unknown} test */
const namesOf = (test) =>
  state.game.players
    .map(({ id }) => id)
    .filter(test)
    .map(nameOf);

export function winnerSentence() {
  const winners = namesOf((id) => state.standings.places[id] === 1);
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}

export function reachedSentence() {
  const names = namesOf((id) => id in state.standings.reached);
  return names.length ? `${listed(names)} reached ${state.game.target}.` : "";
}

export function showResult() {
  const final = showsResult();
  const why = reachedSentence() || (state.game.ended && "The table called it a night.");
  const emblem = h("span.card.eight", { "aria-hidden": true }, 8);
  show(
    byId("result"),
    final && h("div.winner", null, emblem, h("h2", null, winnerSentence()), h("p", null, why)),
  );
  const buttons = [
    canScore && button("Rematch", "rematch", "primary.big"),
    button("Share result", "result"),
  ];
  show(byId("after"), final && h("div.buttons", null, buttons));
}

export function shareResult() {
  const { game, standings } = state;
  const ranked = game.players
    .filter(({ id }) => standings.places[id])
    .sort((a, b) => standings.places[a.id] - standings.places[b.id]);
  const lines = ranked.map(
    ({ id, name }) => `${placeName(standings.places[id])} ${name}: ${standings.totals[id]}`,
  );
  const text = [
    `${game.rules.name}, ${day(game.played_on)}`,
    `${winnerSentence()}!`,
    ...lines,
  ].join("\n");
  const send = h("button", null, "Send…");
  send.onclick = () => navigator.share({ text }).catch(() => {});
  ask(
    "The result",
    h(
      "textarea",
      { id: "text", readonly: "", rows: lines.length + 2, "aria-labelledby": "asks" },
      text,
    ),
    h(
      "div.buttons",
      null,
      h("button.primary", { "data-copy": "text" }, "Copy"),
      "share" in navigator && send,
    ),
  );
}

export async function rematch() {
  // The last hand may still be on its way.
  while (sendable().length && !state.trouble) await new Promise((done) => setTimeout(done, 50));
  const answer = await call("POST", `/games/${gameId}/rematch`, { played_on: today() });
  if (answer.ok) return moveTo(answer.body.id);
  state.problem = outbox().length
    ? "The last hand is still waiting. Try again once it is saved."
    : answer.error;
  changed();
}

let knownRematch = state.saved.rematch;

/** A rematch that starts while this page is open takes the phone along; an old one does not. */
export function followRematch() {
  const { rematch: id } = state.saved;
  if (id && id !== knownRematch && !outbox().length && !state.editing) moveTo(id);
}

/** @param {string} id */
function moveTo(id) {
  knownRematch = id;
  keep(`${id}.me`, state.me || null);
  location.assign(`/games/${id}`);
}
