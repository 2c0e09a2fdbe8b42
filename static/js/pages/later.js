/** The game screen's second part, which loads once the first hand can be scored. */

import { stayAwake } from "../awake.js";
import { copyField } from "../copy.js";
import { closeOnLeaving } from "../dialog.js";
import { tap } from "../game/actions.js";
import { drawChart } from "../game/chart.js";
import { followGames } from "../game/following.js";
import { typeKey } from "../game/keyboard.js";
import { laterActions } from "../game/later-actions.js";
import { fitNames } from "../game/names.js";
import { askWhenNeeded } from "../game/questions.js";
import { showResult } from "../game/result.js";
import { openPad } from "../game/screen.js";
import { scoreSheet } from "../game/sheet.js";
import { speak } from "../game/speech.js";
import { navigation } from "../offline/navigation.js";
import { view } from "../pad/draft.js";
import { keepInTouch } from "../phone/contact.js";

/** @type {(draw: (pad: Pad) => void) => (phone: Phone) => void} */
const ofOpenPad = (draw) => (phone) => {
  const pad = openPad(phone);
  if (pad) draw(pad);
};

/**
 * @param {Store} store
 * @param {(action: string) => void} act
 * @returns {Later}
 */
export function install(store, act) {
  const { follow, here } = navigation(store);
  const greet = keepInTouch(store, here);
  const awake = stayAwake(() => {
    const pad = openPad(store.now());
    return Boolean(pad && !view(pad).standings.over);
  });
  for (const watcher of [
    awake,
    ofOpenPad(showResult),
    ofOpenPad(speak),
    scoreSheet(),
    followGames(store, greet),
    askWhenNeeded(),
    drawChart(),
  ]) {
    store.watch(watcher);
    watcher(store.now());
  }
  closeOnLeaving();
  document.addEventListener("click", copyField);
  document.addEventListener("keydown", (event) => {
    const pad = openPad(store.now());
    if (pad) typeKey(event, pad, act);
  });
  addEventListener("beforeprint", () => tap(store, (pad) => ({ ...pad, whole: true })));
  return { actions: laterActions(store), follow, fitNames: ofOpenPad(fitNames) };
}
