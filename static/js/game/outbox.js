/**
 * Every save waits here, on the phone, until the server has it. Each carries the versions that
 * it was made from, so sending one twice changes nothing.
 */

import { call, isPassing } from "../api.js";
import { played } from "../scoring.js";
import { recount } from "../standings.js";
import { keep, recall } from "../storage.js";
import { asSent } from "./entries.js";
import { canScore, changed, entryIn, gameId, state, withEntries } from "./state.js";

/** @returns {Save[]} Read afresh each time, as another tab shares it. */
export const outbox = () => (canScore ? recall(`${gameId}.outbox`, []) : []);

/** A refused save holds up those behind it, which were made on top of it. */
export function sendable() {
  const saves = outbox();
  const refused = saves.findIndex((save) => save.refused);
  return refused < 0 ? saves : saves.slice(0, refused);
}

/** @param {Save[]} saves */
export function setOutbox(saves) {
  if (canScore) keep(`${gameId}.outbox`, saves.length ? saves : null);
  state.game = sendable().reduce(withWaiting, state.saved);
  state.standings = recount(state.game);
}

/**
 * @param {Game} game
 * @param {Save} save
 */
function withWaiting(game, { hand, entries, note }) {
  const news = entries.flatMap((entry) => {
    const old = entryIn(hand, entry.player, game);
    if (entry.version !== (old?.version ?? 0)) return [];
    return {
      ...entry,
      version: entry.version + 1,
      waiting: true,
      was: old && played(old) ? [old] : undefined,
    };
  });
  return withEntries(game, hand, news, note);
}

/** @param {Omit<Save, "id">} save */
export function post(save) {
  const saves = outbox();
  saves.splice(sendable().length, 0, { ...save, id: Math.random() });
  setOutbox(saves);
  sync();
}

/** @param {Save[]} saves */
export const withoutRefusals = (saves) => saves.map((save) => ({ ...save, refused: undefined }));

let syncing = false;
let retry = 0;
/** @type {number | null} The revision to catch up with; null for whatever is latest. */
let announced = state.saved.revision;

/** @param {number | null} revision */
export function catchUp(revision) {
  announced = state.trouble ? null : revision;
  sync();
}

/** Talk to the server, one request at a time, until the two agree or it stops answering. */
export async function sync() {
  if (syncing) return;
  syncing = true;
  clearTimeout(retry);
  try {
    while (await exchange()) changed();
  } finally {
    syncing = false;
  }
}

/** @returns {Promise<boolean>} Whether there may be more to do. */
async function exchange() {
  const [save] = sendable();
  const wanted = announced;
  if (!save && wanted === state.saved.revision) return false;
  const answer = await (save
    ? call("PATCH", `/games/${gameId}/hands/${save.hand}`, {
        entries: save.entries.map(asSent),
        note: save.note,
        confirm: save.confirm,
      })
    : call("GET", `/games/${gameId}`));

  if (answer.ok) {
    keep("latest", (state.saved = answer.body));
    if (announced === wanted) announced = state.saved.revision;
    state.trouble = "";
    // Whatever was refused may go through now that this has.
    setOutbox(save ? withoutRefusals(outbox().filter(({ id }) => id !== save.id)) : outbox());
    return true;
  }
  if (save && !isPassing(answer)) {
    const refused = {
      status: answer.status,
      error: answer.error,
      confirmable: answer.body.confirmable,
    };
    setOutbox(outbox().map((other) => (other.id === save.id ? { ...other, refused } : other)));
    Object.assign(state, { undo: null, trouble: "" });
    announced = null;
    return true;
  }
  // The link was reset or the game deleted; the server's own page explains.
  if (!isPassing(answer) && !outbox().length) location.reload();
  state.trouble = answer.error;
  retry = setTimeout(sync, 2000);
  changed();
  return false;
}
