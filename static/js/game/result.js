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
  const { places, counted, sides } = recount(game);
  const winners = namesOf(game, (id) => places[id] === 1);
  if (!counted.length) return "Nobody wins";
  const teams = new Set(game.players.flatMap(({ id }) => (places[id] === 1 ? sides[id] : [])));
  return `${listed(winners)} ${teams.size > 1 ? "share the win" : winners.length > 1 ? "win" : "wins"}`;
}

/** @param {Game} game */
export function reachedSentence(game) {
  const names = namesOf(game, (id) => id in recount(game).reached);
  return names.length ? `${listed(names)} reached ${game.target}.` : "";
}

/** @param {Game} game */
export function whyWon(game) {
  const { finished, counted: lines } = recount(game);
  const { finish, highest_wins } = game.rules;
  const wins = `The ${highest_wins ? "highest" : "lowest"} total wins.`;
  const [taken] = game.hands.flatMap(({ entries }) =>
    entries.filter(({ amount = 0 }) => amount >= finish.number),
  );
  if (!finished || !lines.length)
    return `The table called it a night. ${finish.ending === "last-left" ? "Whoever lasted longest wins." : wins}`;
  return {
    target: `${reachedSentence(game)} ${wins}`,
    hands: `That was the last hand. ${wins}`,
    "last-left": `${reachedSentence(game)} The last one left wins.`,
    "big-hand": taken && `${nameOf(game, taken.player)} took ${taken.amount} tricks in one hand.`,
    zero: "The first to count down to 0 wins.",
    open: wins,
  }[finish.ending];
}

/** @param {Pad} pad */
export function showResult(pad) {
  const { game, final } = view(pad);
  const emblem = h("span.card.eight", { "aria-hidden": true }, 8);
  show(
    byId("result"),
    final &&
      h(
        "div.winner",
        null,
        emblem,
        h("h2", null, winnerSentence(game)),
        h("p", null, whyWon(game)),
      ),
  );
  const buttons = [
    pad.scores && button("Rematch", "rematch", "primary.big"),
    button("Share result", "result"),
  ];
  show(byId("after"), final && h("div.buttons", null, buttons));
}
