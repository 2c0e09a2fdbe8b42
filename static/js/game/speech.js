/** What a screen reader is told: the entry as it grows, and the totals when a hand counts. */

import { byId, show } from "../dom.js";
import { played } from "../scoring.js";
import { activeDraft, preview, selectedPlayer } from "./draft.js";
import { inWords } from "./entries.js";
import { reachedSentence, winnerSentence } from "./result.js";
import { totalWith } from "./rows.js";
import { nameOf, state } from "./state.js";

export function speak() {
  show(byId("spoken"), activeDraft() ? entrySpoken() : totalsSpoken());
}

function entrySpoken() {
  const id = selectedPlayer();
  const { line, entries } = preview();
  const entry = entries.find(({ player }) => player === id);
  if (!entry || !played(entry)) return `Entering for ${nameOf(id)}.`;
  const total = totalWith(id, line);
  const flag = total >= (state.game.target ?? Infinity) ? ", at the target" : "";
  return `${nameOf(id)}: ${inWords(entry)}. Total ${total}${flag}.`;
}

function totalsSpoken() {
  const { totals, over } = state.standings;
  const all = state.game.players.map(({ id }) => `${nameOf(id)} ${totals[id]}`).join(", ");
  return `Totals: ${all}. ${reachedSentence()} ${over ? winnerSentence() + "." : ""}`;
}
