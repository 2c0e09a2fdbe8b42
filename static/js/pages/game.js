/** The game screen: taps change the state, and every change redraws what differs. */

import "../copy.js";
import "../game/actions.js";
import "../game/gestures.js";
import { showChart } from "../game/chart.js";
import { showDock } from "../game/dock.js";
import { activeDraft, keepDrafts } from "../game/draft.js";
import { catchUp, outbox, setOutbox, sync, withoutRefusals } from "../game/outbox.js";
import { askIfRefused } from "../game/refusals.js";
import { followRematch, showResult } from "../game/result.js";
import { showHeading, showRows } from "../game/rows.js";
import { showSheet } from "../game/sheet.js";
import { speak } from "../game/speech.js";
import { canScore, changed, gameId, listeners, state } from "../game/state.js";
import { stayAwake, workOffline } from "../install.js";
import { follow } from "../live.js";
import { recall } from "../storage.js";

let wasSelected = 0;
let wasOver = state.standings.over;

/** Follow the selection and the end of the game, and otherwise leave the scrolling alone. */
function keepInView() {
  const selected = activeDraft()?.selected ?? 0;
  if (selected !== wasSelected || state.problem)
    document.querySelector(".row[aria-current]")?.scrollIntoView({ block: "nearest" });
  if (state.standings.over && !wasOver && !state.editing) scrollTo(0, 0);
  [wasSelected, wasOver] = [selected, state.standings.over];
}

listeners.push(keepDrafts, showHeading, showResult, showRows, showSheet, showDock, keepInView);
listeners.push(speak, showChart, askIfRefused, followRematch, () =>
  stayAwake(!state.standings.over),
);

/** Another tab, or this page before Back, may have changed what the phone keeps. */
function reread() {
  if (canScore) state.drafts = recall(`${gameId}.drafts`, {});
  setOutbox(outbox());
  changed();
}
document.addEventListener("visibilitychange", () => document.hidden || reread());
addEventListener("pageshow", ({ persisted }) => persisted && reread());
addEventListener("resize", showDock);

setOutbox(withoutRefusals(outbox()));
changed();
sync();
follow(gameId, catchUp);
workOffline(location.pathname, `${location.pathname}/rules`);
