/** The end of a game: who won, and why. */

import { button, byId, h, show } from "../dom.js";
import { nameOf } from "../entries.js";
import { view } from "../pad/draft.js";
import { recount } from "../standings.js";
import { listed } from "../words.js";

/** @type {(game: Game, test: (id: number) => unknown) => string[]} */
const namesOf = (game, test) =>
  game.players.filter(({ id }) => test(id)).map(({ id }) => nameOf(game, id));

/** @param {Game} game */
export function winnerSentence(game) {
  const { places, counted } = recount(game);
  const winners = namesOf(game, (id) => places[id] === 1);
  if (!counted.length) return "Nobody wins";
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {Game} game */
export function reachedSentence(game) {
  const names = namesOf(game, (id) => id in recount(game).reached);
  return names.length ? `${listed(names)} reached ${game.target}.` : "";
}

/** @param {Pad} pad */
export function showResult(pad) {
  const { game, final } = view(pad);
  const why = reachedSentence(game) || (game.ended && "The table called it a night.");
  const emblem = h("span.card.eight", { "aria-hidden": true }, 8);
  show(
    byId("result"),
    final && h("div.winner", null, emblem, h("h2", null, winnerSentence(game)), h("p", null, why)),
  );
  const buttons = [
    pad.scores && button("Rematch", "rematch", "primary.big"),
    button("Share result", "result"),
  ];
  show(byId("after"), final && h("div.buttons", null, buttons));
}
