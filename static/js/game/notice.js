/** The one line above the keypad: what just happened, or what needs a person. */

import { NO_CONNECTION } from "../api.js";
import { button, h } from "../dom.js";
import { holdsAnything, view } from "../pad/draft.js";
import { due } from "../pad/outbox.js";
import { questionOf } from "../pad/questions.js";
import { undoOnOffer } from "../pad/saving.js";
import { isForgetful } from "../storage.js";

/** @type {(text: string, action?: Child, problem?: boolean) => Child} */
const toast = (text, action, problem) =>
  h(`p.toast.notice.${problem ? "problem" : ""}`, null, h("span", null, text), action);

/**
 * @param {Phone} phone
 * @param {Pad} pad
 */
export function notice({ pads, trouble, invited, offer }, pad) {
  const { final, standings } = view(pad);
  const last = undoOnOffer(pad);
  const undo = last && button(last.again ? "Redo" : "Undo", "undo");
  const asking = [pad, ...Object.values(pads)].find((each) => each.scores && questionOf(each));
  if (pad.word && (asking !== pad || pad.word.problem))
    return toast(pad.word.text, undo, pad.word.problem);
  if (asking === pad)
    return toast("This phone and the server disagree.", button("Review", "review"), true);
  if (trouble && isForgetful())
    return toast("This phone cannot store hands. Keep this page open.", undo, true);
  if (trouble && trouble !== NO_CONNECTION) return toast(trouble, undo);
  if (pad.wiped) return toast("Entry cancelled.", button("Undo", "uncancel"));
  if (offer && offer !== pad.confirmed.id)
    return toast("A new game has started.", button("Go to it", `go ${offer}`));
  if (final && (standings.open.begun || pad.drafts.some(holdsAnything)))
    return toast(`Hand ${standings.open.ordinal} was not finished, and does not count.`);
  if (invited && pad.scores && !pad.me && !final)
    return toast("Entering only your own cards?", button("I’m…", "who"));
  if (last) return toast(due(pad) && !trouble ? "Saving…" : last.text, undo);
  const other = !view(pad).draft && asking?.confirmed.id;
  return other && toast("Another game needs a decision.", button("Open it", `go ${other}`));
}
