/** A save that the server would not take stays on the phone until someone decides about it. */

import { ask, isAsking } from "../dialog.js";
import { button, h } from "../dom.js";
import { played } from "../scoring.js";
import { activeDraft } from "./draft.js";
import { inWords, saysTheSame } from "./entries.js";
import { outbox, setOutbox, sync, withoutRefusals } from "./outbox.js";
import { countedLine, entryIn, nameOf, ordinalOf, state } from "./state.js";

export const refusedSave = () => outbox().find((save) => save.refused);

/** @param {Save} save */
const disputed = ({ hand, entries }) =>
  entries.filter((mine) => {
    const theirs = entryIn(hand, mine.player);
    return mine.version !== (theirs?.version ?? 0) && !saysTheSame(mine, theirs);
  });

let lastAsked = "";

/** Ask at once, unless a thumb is busy with the next hand. A conflict waits for the other side. */
export function askIfRefused() {
  const save = refusedSave();
  const question = save?.refused?.status ? save.id + save.refused.error : "";
  const ready = save && (save.refused?.status !== 409 || disputed(save).length);
  if (!save) lastAsked = "";
  if (!ready || !question || question === lastAsked || activeDraft() || isAsking()) return;
  lastAsked = question;
  review();
}

export function review() {
  const save = refusedSave();
  if (!save?.refused) return;
  const { hand, entries, refused } = save;
  const { open, over } = state.standings;
  const title = `Hand ${ordinalOf(hand)} is not saved`;
  if (refused.status === 409 && disputed(save).length) {
    const wholeHand =
      countedLine(hand)?.fromDealer.length === entries.length && !open.begun && !over;
    return ask(
      title,
      h("p", null, "Another phone entered something else. Which is right?"),
      disputed(save).map((mine) => {
        const theirs = entryIn(hand, mine.player);
        const versions = [
          "Theirs: ",
          theirs ? inWords(theirs) : "nothing",
          h("br"),
          "Mine: ",
          inWords(mine),
        ];
        return h("p.notice", null, h("b", null, nameOf(mine.player)), h("br"), versions);
      }),
      h(
        "div.buttons",
        null,
        button("Keep theirs", "settle theirs"),
        button("Use mine", "settle mine"),
      ),
      wholeHand && button("Both: mine is another hand", "settle both"),
    );
  }
  ask(
    title,
    h("p.notice.problem", null, refused.error),
    h(
      "ul",
      null,
      entries.map((entry) => h("li", null, `${nameOf(entry.player)}: ${inWords(entry)}`)),
    ),
    refused.confirmable
      ? button("Count it anyway", "settle confirm", "primary")
      : button("Try again", "settle again"),
    (countedLine(hand) || (hand === open.number && !over)) && button("Change it", "settle change"),
    !refused.confirmable && button("Discard it", "settle discard", "danger"),
  );
}

/** @param {string} choice */
export function settle(choice) {
  const save = refusedSave();
  if (!save) return;
  const hand = choice === "both" ? state.standings.open.number : save.hand;
  const current = save.entries.map((entry) => ({
    ...entry,
    version: entryIn(hand, entry.player)?.version ?? 0,
  }));
  const undisputed = save.entries.filter((entry) => !disputed(save).includes(entry));
  /** @type {Record<string, Versioned[]>} */
  const resent = {
    mine: current,
    both: current,
    theirs: undisputed,
    confirm: save.entries,
    again: save.entries,
  };
  const entries = resent[choice] ?? [];
  const next = entries.length
    ? [{ ...save, hand, entries, confirm: save.confirm || choice === "confirm" }]
    : [];
  const saves = withoutRefusals(outbox().flatMap((other) => (other.id === save.id ? next : other)));
  if (choice === "change") {
    reopen(save);
    const waits = { status: 0, error: "It waits for the hand before it." };
    setOutbox(saves.map((other) => ({ ...other, refused: waits })));
  } else setOutbox(saves);
  sync();
}

/** @param {Save} save */
function reopen({ hand, entries, note }) {
  const selected = (entries.find((entry) => played(entry) && entry.kind !== "out") ?? entries[0])
    ?.player;
  const draft = /** @type {Draft} */ ({ entries: {}, seen: {}, selected, note });
  for (const entry of entries) {
    draft.entries[entry.player] = entry;
    draft.seen[entry.player] = entry.version;
  }
  state.drafts[hand] = draft;
  state.editing = countedLine(hand) ? hand : 0;
}
