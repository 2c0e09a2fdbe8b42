/** The first screen from the phone's own copy: the same form, started on the phone. */

import { h, inputById } from "../dom.js";
import { enliven, seat, typedNames } from "../new-game/form.js";
import { lastGames } from "../pad/last-games.js";
import { shown } from "../pad/outbox.js";
import { start } from "../pad/starting.js";
import { stamp } from "../phone/store.js";
import { Refusal, readFinish } from "../setting-up.js";
import { keep, recall } from "../storage.js";
import { goal, nameKey, today } from "../words.js";
import { gameList } from "./history.js";
import { markup } from "./kit.js";

/** @param {Rules} rules */
const targetOf = ({ finish: { ending, number, per_player } }) =>
  ending === "target" || ending === "last-left" ? (per_player ? "" : String(number)) : "none";

/**
 * @param {Kit} kit
 * @param {Store} store
 */
export function newGamePage(kit, store) {
  const { book } = store.now();
  const pads = lastGames(store.now());
  const offers = [...kit.presets, ...(book?.own_rules ?? [])];
  const form = /** @type {HTMLFormElement} */ (
    h("form.paper.stack", { id: "new-game", novalidate: "" }, markup(kit.form))
  );

  // Someone first named on this phone is known to it already.
  const unsent = pads.filter(({ confirmed }) => !confirmed.revision);
  const names = [
    ...unsent.flatMap(({ confirmed }) => confirmed.players.map(({ name }) => name)),
    ...(book?.players ?? []),
  ];
  const known = [...new Map(names.map((name) => [nameKey(name), name])).values()].sort(
    Intl.Collator().compare,
  );
  const chips = known.map((name) =>
    h("button", { type: "button", "data-player": "", dir: "auto" }, name),
  );
  if (chips.length)
    form.prepend(h("div.chips", { role: "group", "aria-label": "Known players" }, chips));
  form.rules.replaceChildren(
    ...offers.map((rules) =>
      h(
        "option",
        { value: rules.key, "data-goal": goal(rules.finish), "data-target": targetOf(rules) },
        rules.name,
      ),
    ),
  );

  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      const setUp = readForm(form, offers);
      store.update((phone) => start(phone, stamp(), setUp));
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      form.querySelector(".problem")?.remove();
      form.prepend(h("p.notice.problem", { role: "alert" }, refusal.message));
      form.scrollIntoView();
    }
  };
  // Once it is on the page.
  queueMicrotask(() => fillIn(form, offers, pads[0] && shown(pads[0]).rules));
  return [gameList(pads.slice(0, 1)), h("h1", null, "Who’s playing?"), form];
}

/**
 * Offer what was played last; or go on with a form whose Start found the server gone.
 * @param {HTMLFormElement} form
 * @param {Offer[]} offers
 * @param {Rules} [last]
 */
function fillIn(form, offers, last) {
  const typed = recall("typed", /** @type {Record<string, string> | null} */ (null));
  keep("typed", null);
  const again = offers.find(({ name }) => name === last?.name);
  const usual = last && again && !again.finish.per_player ? last : (again ?? offers[0]);
  form.rules.value = typed?.rules ?? (again ?? offers[0]).key;
  inputById("target").value = typed?.target ?? targetOf(usual).replace("none", "");
  enliven(form);
  if (!typed) return;
  const names = Object.keys(typed).filter((field) => field.startsWith("names-"));
  seat(
    form,
    names.map((field) => typed[field]),
    Number(typed.dealer),
  );
  form.requestSubmit();
}

/**
 * @param {HTMLFormElement} form
 * @param {Offer[]} offers
 * @returns {SetUp}
 */
function readForm(form, offers) {
  const { key, ...rules } = offers.find((offer) => offer.key === form.rules.value) ?? offers[0];
  const typed = inputById("target").value.trim();
  if (typed && targetOf(rules) !== "none")
    rules.finish = { ending: rules.finish.ending, number: readFinish("target", typed) };
  const names = typedNames(form);
  while (names.length < 2) names.push("");
  return { names, rules, dealer: form.dealer.selectedIndex, played_on: today() };
}
