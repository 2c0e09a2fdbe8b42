/** What an import would do, and what it did. */

import { button, h } from "../dom.js";
import { counted, day, isolated, listed } from "../words.js";
import { canImport, gamesToAdd, settledPlan } from "./state.js";

/** @import { Fate, Glance, Outcome, Plan, State } from "./types" */

const MOST_NAMES_SHOWN = 12;
/** @type {Partial<Record<Fate, string>>} */
const FATE_TAGS = { continues: "Brought up to date", diverges: "Second version" };

/** @param {string[]} names */
function someNames(names) {
  const more = names.length - MOST_NAMES_SHOWN;
  const shown = names.slice(0, MOST_NAMES_SHOWN).map(isolated);
  return listed(more > 0 ? [...shown, `${more} more`] : shown);
}

/** @param {Glance} game */
function glanceAt({ fate, name, played_on, hands, players }) {
  const winners = players.filter((player) => player.winner).map((player) => isolated(player.name));
  const result = winners[1] ? "shared the win" : "won";
  const scores = players.map((player) =>
    h("span", null, `${isolated(player.name)} ${player.total}`),
  );
  return h(
    "li",
    null,
    h("b", null, winners.length ? `${listed(winners)} ${result}` : "Not finished"),
    h("p.scores", null, scores),
    h("p.hint", null, `${isolated(name)} · ${day(played_on)} · ${counted(hands, "hand")}`),
    FATE_TAGS[fate] && h("span.tag", null, FATE_TAGS[fate]),
  );
}

/** @param {Plan} plan */
function planSentences({ fates, deleted, remarks, house_rules, known_names, new_names }) {
  /** @type {[number, string][]} */
  const games = [
    [fates.continues, "here will be brought up to date."],
    [fates.diverges, "went differently here and in the file. Both versions will be kept."],
    [deleted, "will go straight to the deleted games, as in the file."],
    [fates.known, "already here will be skipped."],
    [fates.deleted, "that you deleted will stay deleted. History can bring a game back."],
    [fates.read_otherwise, "came from this file before, read another way. Delete it first."],
  ];
  return [
    ...games.flatMap(([count, rest]) => (count ? `${counted(count, "game")} ${rest}` : [])),
    ...remarks,
    house_rules.length && `House rules to add: ${someNames(house_rules)}.`,
    known_names.length && `Known players: ${someNames(known_names)}.`,
    new_names.length && `New players: ${someNames(new_names)}.`,
  ].flatMap((sentence) => (sentence ? h("p", null, sentence) : []));
}

/** @param {Plan} plan */
const liveGames = (plan) => gamesToAdd(plan) - plan.deleted + plan.fates.continues;

/** @param {State} state */
export function planSummary(state) {
  const plan = settledPlan(state);
  if (!plan) return [];
  const live = liveGames(plan);
  const more = live - plan.games.length;
  return [
    h("h2", null, live ? `${counted(live, "game")} to import` : "No new games"),
    live > 0 && h("ul.glances", null, plan.games.map(glanceAt)),
    more > 0 && h("p.hint", null, `…and ${more} more.`),
    planSentences(plan),
  ];
}

/** @param {State} state */
export function importButton(state) {
  const plan = settledPlan(state);
  if (!plan) return [];
  if (state.doing === "importing") {
    const [value, max] = [state.staged, Math.max(gamesToAdd(plan), 1)];
    const words = value ? `Importing: ${value} of ${counted(max, "game")}…` : "Importing…";
    const bar = h("progress", { max, value: value || undefined, "aria-label": "Importing" });
    return [h("p", null, words), bar];
  }
  const label = liveGames(plan) ? `Import ${counted(liveGames(plan), "game")}` : "Import the rest";
  return (
    canImport({ ...state, stale: undefined }) &&
    button(label, "import", "primary.big", { disabled: !canImport(state) })
  );
}

/**
 * @param {Outcome} outcome
 * @param {boolean} undoing
 */
export function outcomeSummary({ name, added, updated, diverged, houseRules, onlyGame }, undoing) {
  const [href, label] = onlyGame
    ? [`/games/${onlyGame}`, "Open the game"]
    : ["/history", "History"];
  const sentences = [
    added && `${counted(added, "game")} added.`,
    updated && `${counted(updated, "game")} brought up to date.`,
    diverged && `${counted(diverged, "game")} now in two versions: delete the one that is wrong.`,
    houseRules && `${counted(houseRules, "set")} of house rules added.`,
  ].filter(Boolean);
  return [
    h("h2", { tabindex: -1 }, `Imported: ${isolated(name)}`),
    h("p", null, sentences.join(" ") || "It was all here already."),
    h(
      "div.buttons",
      null,
      h("a.button.primary", { href }, label),
      added > 0 && button(undoing ? "Undoing…" : "Undo", "undo", "", { disabled: undoing }),
    ),
    added > 0 &&
      updated + houseRules > 0 &&
      h("p.hint", null, "Undo removes only the games added."),
  ];
}
