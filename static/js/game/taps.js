/** What a tap on a row or a key does to the draft. */

import { activeDraft, begin, preview, select, selectedPlayer, working, write } from "./draft.js";
import { state } from "./state.js";

/** Who is next to enter after the selected player; 0 for nobody. */
export function nextMissing() {
  const ids = state.game.players.map(({ id }) => id);
  const at = ids.indexOf(selectedPlayer());
  const { missing } = preview().line;
  return (
    [...ids.slice(at + 1), ...ids.slice(0, Math.max(at, 0))].find((id) => missing.includes(id)) ?? 0
  );
}

export const someoneIsOut = () => preview().entries.some(({ kind }) => kind === "out");

/** @param {number} player */
export function tapRow(player) {
  const answersTheQuestion =
    !selectedPlayer() && !someoneIsOut() && preview().line.missing.includes(player);
  select(player);
  if (answersTheQuestion || state.game.rules.scoring === "hands-won") goOut(true);
}

/** @param {boolean} moveOn */
export function goOut(moveOn) {
  const { rules } = state.game;
  const player = selectedPlayer();
  const { line, entries } = preview();
  for (const other of line.fromDealer) {
    const wasOut = entries.some((entry) => entry.player === other && entry.kind === "out");
    if (rules.scoring === "hands-won") write({ kind: "points", amount: 0 }, other);
    else if (wasOut && !rules.several_go_out) write({ kind: "cards" }, other);
  }
  write({ kind: "out" }, player);
  const [first] = preview().line.missing;
  if (moveOn && first) select(first);
}

export function toggleOut() {
  if (working().kind === "out") write({ kind: "cards" });
  else goOut(!state.me || Boolean(state.editing));
}

/** @param {string} key A rank, a digit of a total, or a number of tricks. */
export function tapKey(key) {
  const { kind, cards, amount } = working();
  if (state.game.rules.quotas.length) return write({ kind: "tricks", amount: Number(key) });
  if (kind === "points") {
    const typed = key === "±" ? -(amount ?? 0) : Number(`${amount ?? ""}${key}`);
    return write({ kind, amount: Math.abs(typed) < 100000 ? typed : amount });
  }
  const next = [...cards];
  next[activeDraft()?.picked ?? cards.length] = key;
  write({ kind: "cards", cards: next });
}

export function erase() {
  const { kind, cards, amount = 0 } = working();
  if (kind === "points" || kind === "tricks") {
    return write({ kind, amount: (kind === "points" && Math.trunc(amount / 10)) || undefined });
  }
  const gone = activeDraft()?.picked ?? cards.length - 1;
  write({ kind: "cards", cards: cards.filter((_, at) => at !== gone) });
}

/** @type {{ player: number, cards: string[] }} So that a slip onto the 123 key loses nothing. */
let setAside = { player: 0, cards: [] };

export function toggleTotal() {
  const player = selectedPlayer();
  const { kind, cards } = working();
  write(
    kind === "points"
      ? { kind: "cards", cards: setAside.player === player ? setAside.cards : [] }
      : { kind: "points" },
  );
  setAside = { player, cards };
}

/** @param {number} at The card that the next key replaces. */
export function pick(at) {
  const draft = begin();
  draft.picked = draft.picked === at ? undefined : at;
}
