/** Quicker ways to press the same buttons: a flick on a key, and a laptop's keyboard. */

import { isAsking } from "../dialog.js";
import { byId } from "../dom.js";
import { keep } from "../storage.js";
import { selectedPlayer, working } from "./draft.js";
import { state } from "./state.js";

/** @param {string} action */
const pressButton = (action) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-do="${action}"]`))?.click();

const FLICK = 28;
/** @type {{ key: string, y: number } | null} */
let touched = null;
let liftedAt = -Infinity;

/** @param {Event} event */
const keyUnder = ({ target }) =>
  /** @type {Element} */ (target).closest(".keys .card")?.getAttribute("data-do");

document.addEventListener("pointerdown", (event) => {
  const key = !event.button && keyUnder(event);
  touched = key ? { key, y: event.clientY } : null;
  liftedAt = -Infinity;
});

// Keys act when the finger lifts, as browsers drop the click of a tap that slides a little.
document.addEventListener("pointerup", (event) => {
  if (!touched) return;
  const { key, y } = touched;
  const flicked = y - event.clientY >= FLICK;
  [touched, liftedAt] = [null, event.timeStamp];
  if (flicked || keyUnder(event) === key) pressButton(key);
  if (!flicked) return;
  keep("flicks", true);
  pressButton("wide");
});

/** @param {MouseEvent} event */
function dropTheClickThatFollows(event) {
  if (event.detail && event.timeStamp - liftedAt < 1000) event.stopPropagation();
}
document.addEventListener("click", dropTheClickThatFollows, true);

// Or the browser takes a flick for a fling, and swallows the next tap to stop it.
byId("dock").addEventListener("touchmove", (event) => touched && event.preventDefault());

/** @type {Record<string, string>} */
const LETTERS = {
  t: "10",
  1: "10",
  x: "joker",
  s: "skip",
  r: "reverse",
  d: "draw2",
  w: "wild",
  f: "wild4",
};
/** @type {Record<string, string>} */
const COMMANDS = {
  Backspace: "erase",
  Delete: "erase",
  o: "out",
  "=": "total",
  "/": "type",
  "-": "key ±",
};

document.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || isAsking()) return;
  if (key === "ArrowDown" || key === "ArrowUp")
    return stepThroughRows(event, key === "ArrowDown" ? 1 : -1);
  if (!selectedPlayer()) return;
  const onOwnRow = /** @type {Element} */ (event.target).matches("body, .row");
  const action =
    key === "Enter" ? onOwnRow && enterAction(event) : (COMMANDS[key] ?? keyAction(key));
  if (!action) return;
  event.preventDefault();
  pressButton(action);
  document.getElementById("wide")?.focus();
});

/** @param {KeyboardEvent} event */
const enterAction = ({ target }) =>
  !(/** @type {Element} */ (target).matches(".row:not([aria-current])")) && "wide";

/** @param {string} key */
function keyAction(key) {
  const { cards, quotas } = state.game.rules;
  const { kind, amount } = working();
  if (quotas.length) return /^\d$/.test(key) && `key ${amount === 1 && key < "7" ? 1 + key : key}`;
  if (kind === "points") return /^\d$/.test(key) && `key ${key}`;
  const rank = [key.toUpperCase(), LETTERS[key.toLowerCase()]].find((r) =>
    cards.some((card) => card.rank === r),
  );
  return rank && `key ${rank}`;
}

/**
 * @param {KeyboardEvent} event
 * @param {number} step
 */
function stepThroughRows(event, step) {
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.row")]);
  const at = rows.findIndex((row) => row.matches(selectedPlayer() ? "[aria-current]" : ":focus"));
  if (at < 0) return;
  event.preventDefault();
  const row = rows[(at + step + rows.length) % rows.length];
  if (selectedPlayer()) row.click();
  row.focus();
}
