/** Every button of the game screen, by the name in its `data-do`. */

import { ask, closeDialogs, isAsking } from "../dialog.js";
import { button, byId, onAction } from "../dom.js";
import { activeHand, changes, dropDraft, select, selectedPlayer, working, write } from "./draft.js";
import { askForCards, askForExtra, askForNote, askWhoIAm, showMore } from "./more.js";
import { review, settle } from "./refusals.js";
import { rematch, shareResult } from "./result.js";
import { justSaved, save, strikeOut, undo, wideButton } from "./saving.js";
import { showWholeSheet } from "./sheet.js";
import { becomePlayer, changed, state } from "./state.js";
import { erase, pick, tapKey, tapRow, toggleOut, toggleTotal } from "./taps.js";

/** @type {Parameters<typeof onAction>[0]} */
const ACTIONS = {
  row(id, { target }) {
    const card = /** @type {Element} */ (target).closest(".holds > *");
    // Only in the selected row: a tap meant to select another must not pick a card unnoticed.
    if (card?.querySelector(".card") && Number(id) === selectedPlayer())
      pick([...(card.parentNode?.children ?? [])].indexOf(card));
    else tapRow(Number(id));
  },
  cell(place) {
    const [hand, player] = place.split(":").map(Number);
    state.editing = hand;
    select(player);
    scrollTo(0, 0);
  },
  key: tapKey,
  erase,
  total: toggleTotal,
  out: toggleOut,
  pick: (at) => pick(Number(at)),
  wide: () => wideButton().press(),
  anyway: () => save(true),
  blocked: () => justSaved() || select(state.standings.open.missing[0]),
  cancel() {
    if (changes().length < 3) dropDraft(activeHand());
    else ask("Throw these cards away?", button("Throw them away", "drop", "danger"));
  },
  drop: () => dropDraft(activeHand()),
  undo,
  strike: strikeOut,
  more: showMore,
  type: askForCards,
  extra: askForExtra,
  note: askForNote,
  away: () => write({ kind: working().kind === "sat_out" ? "cleared" : "sat_out" }),
  review,
  settle,
  menu: () => /** @type {HTMLDialogElement} */ (byId("menu")).showModal(),
  who: askWhoIAm,
  me: (id) => becomePlayer(Number(id)),
  sheet: () => byId("sheet").scrollIntoView(),
  earlier: showWholeSheet,
  print: () => print(),
  result: shareResult,
  rematch,
};

/** The pressed button may be gone or done with; put the keyboard where the work goes on. */
function moveFocusOn() {
  if (isAsking() || document.activeElement?.matches("#dock *, .bar *, #sheet :not(.cell)")) return;
  const next =
    document.querySelector("#wide") ?? document.querySelector("button.row, #after button");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

onAction(ACTIONS, (action) => {
  const byKeyboard = document.activeElement?.matches(":focus-visible");
  closeDialogs();
  Object.assign(state, { problem: "", invited: false });
  action();
  changed();
  if (byKeyboard) moveFocusOn();
});
