/** The wide button: moving on, saving, undoing and striking out. */

import { ask } from "../dialog.js";
import { button, h } from "../dom.js";
import { played, sum } from "../scoring.js";
import { counted, listed } from "../words.js";
import {
  activeDraft,
  activeHand,
  changes,
  dropDraft,
  preview,
  select,
  selectedPlayer,
} from "./draft.js";
import { CLEARED } from "./entries.js";
import { post } from "./outbox.js";
import { entryIn, handIn, nameOf, ordinalOf, state } from "./state.js";
import { goOut, nextMissing, someoneIsOut } from "./taps.js";

/** On their own phone a player saves their own cards, and the hand waits for the rest. */
const savesAlone = () => Boolean(state.me) && !state.editing;

/** @returns {{ label: string, press: () => void }} */
export function wideButton() {
  const { rules } = state.game;
  const next = nextMissing();
  const { missing } = preview().line;
  const nobodyOut = !someoneIsOut() && !rules.quotas.length;
  if (savesAlone()) {
    const mayBeOut =
      selectedPlayer() === state.me && missing.includes(state.me) && !changes().length;
    if (mayBeOut && nobodyOut) return { label: "I went out", press: saveAsOut };
    return { label: "Save", press: save };
  }
  if (next) return { label: `Next: ${nameOf(next)}`, press: () => select(next) };
  const blocked = nobodyOut && !missing.length && !rules.several_go_out && !state.editing;
  return { label: blocked ? "Save blocked hand" : "Save hand", press: save };
}

/** The second half of a double tap on Save lands on whatever has taken its place. */
export const justSaved = () => Date.now() - (state.undo?.at ?? 0) < 500;

function saveAsOut() {
  if (justSaved()) return;
  goOut(false);
  save();
}

/** @param {boolean} [confirm] */
export function save(confirm = false) {
  const hand = activeHand();
  const entries = changes();
  const { missing } = preview().line;
  if (missing.length && (!savesAlone() || !entries.length)) {
    const names = listed(
      (savesAlone() && missing.includes(selectedPlayer()) ? [selectedPlayer()] : missing).map(
        nameOf,
      ),
    );
    state.problem = `Nothing is entered yet for ${names}.`;
    return;
  }
  state.problem = wrongTricks();
  if (state.problem) return;
  const doubt = confirm ? "" : tooMany(entries);
  if (doubt)
    return ask(
      "Is that right?",
      h("p", null, doubt),
      button("Count it anyway", "anyway", "primary"),
      button("Change it", "close"),
    );

  const note = activeDraft()?.note;
  const said = `Hand ${ordinalOf(hand)} ${state.editing ? "corrected" : "saved"}.`;
  dropDraft(hand);
  if (entries.length || note !== undefined)
    send({ hand, entries, note, confirm }, missing.length ? "Entry saved." : said);
}

function wrongTricks() {
  const { line, entries } = preview();
  const all = sum(state.game.rules.quotas);
  const taken = sum(entries.map(({ amount = 0 }) => amount));
  return all && !line.missing.length && taken !== all
    ? `The tricks add up to ${taken}, but a hand has ${all}.`
    : "";
}

/**
 * The server checks this too, but with no network its answer would come after the reshuffle.
 * @param {Versioned[]} news
 */
function tooMany(news) {
  const { line, entries } = preview();
  const { cards, packs } = state.game.rules;
  const decks = packs[line.fromDealer.length];
  for (const { rank, plural, count } of cards) {
    const seen = entries.flatMap((entry) => entry.cards).filter((other) => other === rank).length;
    if (count && seen > count * decks && news.some((entry) => entry.cards.includes(rank))) {
      return `That makes ${seen} ${plural}, and there are only ${count * decks} in ${counted(decks, "deck")}. A slip, or an extra deck?`;
    }
  }
  return "";
}

/**
 * Post a save, and remember the one that would take it back.
 * @param {Omit<Save, "id">} saving
 * @param {string} said
 * @param {boolean} [again] Whether this is itself an undo.
 */
function send(saving, said, again = false) {
  const { hand } = saving;
  const entries = saving.entries.map(({ player, version }) => ({
    ...(entryIn(hand, player) ?? CLEARED),
    player,
    version: version + 1,
  }));
  state.undo = entries.length ? { hand, entries, said, again, at: Date.now() } : null;
  post(saving);
}

export function undo() {
  if (!state.undo) return;
  const { hand, entries, again } = state.undo;
  send({ hand, entries, confirm: true }, again ? "Put back." : "Undone.", !again);
}

export function strikeOut() {
  const hand = activeHand();
  const entries = (handIn(hand)?.entries ?? [])
    .filter(played)
    .map(({ player, version }) => ({ ...CLEARED, player, version }));
  const said = `Hand ${ordinalOf(hand)} struck out.`;
  dropDraft(hand);
  send({ hand, entries }, said);
}
