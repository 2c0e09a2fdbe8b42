/** The last games that the phone knows, and what it says of pages that it cannot draw. */

import { h } from "../dom.js";
import { winnerSentence } from "../game/result.js";
import { lastGames } from "../pad/last-games.js";
import { shown } from "../pad/outbox.js";
import { canMove } from "../phone/moving.js";
import { recount } from "../standings.js";
import { day, goal } from "../words.js";

/** @param {Pad[]} pads */
export const gameList = (pads) => pads.length > 0 && h("ul.paper.list.games", null, pads.map(item));

/** @param {Pad} pad */
function item(pad) {
  const game = shown(pad);
  const { over, open, totals, places } = recount(game);
  const headline = over
    ? winnerSentence(game).replace(/wins?$/, (verb, at, all) =>
        all.endsWith("the win") ? verb : "won",
      )
    : `Hand ${open.ordinal}`;
  const scores = [...game.players]
    .sort((a, b) => (places[a.id] ?? 99) - (places[b.id] ?? 99))
    .map(({ id, name }) => [h("span", null, h("bdi", null, name), ` ${totals[id]}`), " "]);
  const waits = pad.outbox.length > 0 && " · waiting on this phone";
  const link = h(
    "a",
    { href: `/games/${game.id}` },
    h("span.headline", null, h("b", null, headline), h("time", null, day(game.played_on))),
    h("span.scores", null, scores),
    h("span.hint", null, `${game.rules.name} · ${goal(game.rules.finish)}`, waits),
    !over && h("span.tag", null, pad.scores ? "Resume" : "Watch"),
  );
  return h("li", null, link);
}

/** @param {Phone} phone */
export const historyPage = (phone) => [
  h("h1", null, "History"),
  gameList(lastGames(phone)),
  h("p", null, "These are the last games that this phone knows. The rest need the server."),
];

/** @type {[RegExp, string][]} */
const NEEDS = [
  [/\/deal$/, "Dealing"],
  [/^\/share/, "Sharing"],
  [/^\/players/, "The leaderboard"],
  [/\/seats/, "Changing seats"],
  [/^\/house-rules/, "Writing house rules"],
  [/^\/api\//, "Downloading"],
  [/^\/scorebook/, "The scorebook"],
  [/^\/games\/\w+$/, "That game"],
  [/^\/$/, "The first game"],
];

/**
 * @param {string} path
 * @returns {[string, Child]} A heading, and what to say under it.
 */
export const needsServer = (path) => [
  `${NEEDS.find(([pattern]) => pattern.test(path))?.[1] ?? "That page"} needs the server`,
  [
    h(
      "p",
      null,
      "It is out of reach just now. Scoring, new games and the rules work without it, on a phone that has opened a scorebook.",
    ),
    canMove() && h("a.button", { href: "/address" }, "The laptop has a new address"),
  ],
];
