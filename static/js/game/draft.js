/** The hand being entered. It is kept at every tap, and counts for nothing until it is saved. */

import { played } from "../scoring.js";
import { recount } from "../standings.js";
import { keep } from "../storage.js";
import { CLEARED, saysTheSame } from "./entries.js";
import { canScore, countedLine, entryIn, gameId, handIn, state, withEntries } from "./state.js";

export const activeHand = () => state.editing || state.standings.open.number;

/** @returns {Draft | undefined} */
export const activeDraft = () =>
  state.standings.over && !state.editing ? undefined : state.drafts[activeHand()];

/** Whose cards the keypad takes; 0 while the question is who went out. */
export function selectedPlayer() {
  const { open, over } = state.standings;
  const draft = activeDraft();
  if (draft) return draft.selected;
  if (!canScore || over || state.game.dealing) return 0;
  if (open.fromDealer.includes(state.me)) return state.me;
  return state.game.rules.quotas.length ? open.missing[0] : 0;
}

/** @param {number} player */
const versionOf = (player) => entryIn(activeHand(), player)?.version ?? 0;

/**
 * The version that new taps build on. An entry that arrived from another phone unasked is not
 * built on: the taps start afresh, and the two are compared when this one is saved.
 * @param {number} player
 */
function versionSeen(player) {
  const mine =
    state.undo?.hand === activeHand() && state.undo.entries.find((e) => e.player === player);
  const unasked =
    played(entryIn(activeHand(), player)) && !(mine && mine.version === versionOf(player));
  return activeDraft()?.seen[player] ?? versionOf(player) - Number(unasked);
}

/** @returns {Draft} */
export function begin() {
  const selected = selectedPlayer();
  const seen = selected ? { [selected]: versionSeen(selected) } : {};
  state.undo = null;
  return (state.drafts[activeHand()] ??= { entries: {}, seen, selected });
}

/** @param {number} player */
export function select(player) {
  const draft = begin();
  if (!draft.entries[draft.selected]) delete draft.seen[draft.selected];
  Object.assign(draft, { selected: player, picked: undefined });
  if (!draft.entries[player]) draft.seen[player] = versionOf(player);
}

/**
 * What the keypad is working on.
 * @param {number} [player]
 * @returns {Entry}
 */
export function working(player = selectedPlayer()) {
  const saved =
    versionSeen(player) === versionOf(player) ? entryIn(activeHand(), player) : undefined;
  const { kind, cards, amount, extra, reason } = activeDraft()?.entries[player] ?? saved ?? CLEARED;
  return { kind, cards, amount, extra, reason };
}

/**
 * Change what an entry says, keeping its extra points.
 * @param {Partial<Entry>} said
 * @param {number} [player]
 */
export function write(said, player = selectedPlayer()) {
  const draft = begin();
  draft.seen[player] ??= versionOf(player);
  const entry = { ...working(player), ...(said.kind && { cards: [], amount: undefined }), ...said };
  draft.entries[player] = played(entry) ? entry : { kind: entry.kind, cards: [] };
  draft.picked = undefined;
}

/**
 * What saving would send.
 * @param {number} [hand]
 * @returns {Versioned[]}
 */
export function changes(hand = activeHand()) {
  const draft = state.drafts[hand];
  return state.game.players.flatMap(({ id }) => {
    const written = draft?.entries[id];
    if (!written) return [];
    const saved = entryIn(hand, id);
    const typed = written.kind === "points" || written.kind === "tricks";
    const blank = typed
      ? written.amount === undefined
      : written.kind === "cards" && !written.cards.length;
    const entry = blank ? CLEARED : written;
    const unseen = draft.seen[id] !== (saved?.version ?? 0);
    if (saysTheSame(entry, saved) || (entry.kind === "cleared" && unseen)) return [];
    return { ...entry, player: id, version: draft.seen[id] };
  });
}

/** @type {{ game: Game, key: string, result: ReturnType<typeof previewOf> } | undefined} */
let lastPreview;

/** The active hand as it would stand once saved. One tap asks many times, so it is remembered. */
export function preview() {
  const news = activeDraft() ? changes() : [];
  const key = JSON.stringify([activeHand(), news]);
  if (lastPreview?.game !== state.game || lastPreview.key !== key) {
    lastPreview = { game: state.game, key, result: previewOf(activeHand(), news) };
  }
  return lastPreview.result;
}

/**
 * @param {number} number
 * @param {Versioned[]} news
 */
function previewOf(number, news) {
  const game = withEntries(state.game, number, news);
  const standings = news.length ? recount(game) : state.standings;
  const before = countedLine(number);
  // With every entry wiped, a recount passes over the hand as struck out.
  const wiped = before && { ...before, points: {}, missing: before.fromDealer };
  const line =
    countedLine(number, standings) ?? (standings.open.number === number ? standings.open : wiped);
  return { line: line ?? standings.open, entries: handIn(number, game)?.entries ?? [] };
}

/** @param {number} hand */
export function dropDraft(hand) {
  delete state.drafts[hand];
  if (hand === state.editing) state.editing = 0;
}

/** Store the drafts. One whose hand was completed on another phone stays only if it differs. */
export function keepDrafts() {
  for (const hand of Object.keys(state.drafts).map(Number)) {
    const { selected } = state.drafts[hand];
    if (state.game.players.every(({ id }) => id !== selected))
      state.drafts[hand].selected = state.game.players[0].id;
    if (hand === state.editing || hand >= state.standings.open.number) continue;
    if (changes(hand).length) state.editing ||= hand;
    else dropDraft(hand);
  }
  if (state.editing >= state.standings.open.number || !state.drafts[state.editing])
    state.editing = 0;
  // A tab in the background must not write over the one in use.
  if (canScore && !document.hidden)
    keep(`${gameId}.drafts`, Object.keys(state.drafts).length ? state.drafts : null);
}
