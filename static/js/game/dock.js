/** What is always under the thumb: the selected player's cards, the keypad and the wide button. */

import { button, byId, h, show } from "../dom.js";
import { nameOf } from "../entries.js";
import { view, working } from "../pad/draft.js";
import { isBlocked, nextUp, undoOnOffer } from "../pad/saving.js";
import { someoneIsOut } from "../pad/taps.js";
import { lineOf } from "../standings.js";
import { recall } from "../storage.js";
import { listed } from "../words.js";
import { cardClass, faceOf, inWords } from "./cards.js";
import { keys } from "./keys.js";
import { notice } from "./notice.js";

/**
 * @param {Phone} phone
 * @param {Pad} pad
 */
export function showDock(phone, pad) {
  const { final, selected, draft } = view(pad);
  const dock = byId("dock");
  // The notice keeps its place in the markup, so that the keys stay the same elements.
  const toast = h("div", { role: "status" }, notice(phone, pad));
  const idle = !pad.scores || (final && !undoOnOffer(pad));
  show(dock, toast, !idle && h("div.pad", null, selected ? keypad(pad) : prompt(pad)));
  const lid = dock.querySelector(".toast")?.clientHeight ?? 0;
  document.body.style.setProperty("--dock", `${dock.offsetHeight + lid}px`);
  if (draft?.picked === undefined) dock.querySelector(".tray")?.scrollTo(1e5, 0);
}

/** @param {Pad} pad */
function waitingFor(pad) {
  const { game, standings } = view(pad);
  return `Waiting for ${listed(standings.open.missing.map((id) => nameOf(game, id)))}`;
}

/** @param {Pad} pad */
function prompt(pad) {
  const { game, standings, final, entries } = view(pad);
  if (final) return h("p.wide", null, "Game over");
  if (game.dealing)
    return h("a.button.primary.wide", { href: `/games/${game.id}/deal` }, "Go to the dealt hand");
  const question = someoneIsOut(entries) ? h("span", null, waitingFor(pad)) : "Who went out?";
  const mayBlock = game.rules.cards.length > 0 && !standings.open.begun;
  return h(
    "div.line",
    null,
    h("p.wide", null, question),
    mayBlock && button("Nobody", `select ${standings.open.missing[0]}`, "tool"),
  );
}

/** @param {Pad} pad */
function keypad(pad) {
  const { game, selected, alone } = view(pad);
  const { rules } = game;
  const entry = working(pad);
  const next = nextUp(pad);
  const saves = alone ? "Save" : isBlocked(pad) ? "Save blocked hand" : "Save hand";
  // One's own going out has a button of its own, so that Save never turns into it.
  const out =
    alone && selected === pad.me
      ? button("I went out", "mine", "tool")
      : rules.cards.length > 0 &&
        button("Went out", "out", "tool", { "aria-pressed": String(entry.kind === "out") });
  const wide = h("span", null, next ? `Next: ${nameOf(game, next)}` : saves);
  return [
    h(
      "div.line",
      null,
      h("div.tray", null, tray(pad, entry)),
      !rules.plain && !rules.quotas.length && out,
    ),
    !rules.race && keys(rules, entry),
    h(
      "div.line",
      null,
      button("✕", "cancel", "tool", { "aria-label": "Cancel this entry" }),
      button(wide, "wide", "primary.wide", { id: "wide" }),
      button("⋯", "more", "tool", { "aria-label": `More for ${nameOf(game, selected)}` }),
    ),
  ];
}

/**
 * The selected player's cards, large enough to tap.
 * @param {Pad} pad
 * @param {Typed} entry
 */
function tray(pad, entry) {
  const { game, standings, selected, draft, hand, ownHand } = view(pad);
  const { rules } = game;
  const name = nameOf(game, selected);
  /** @type {(text: string, tip: Child) => Child} */
  const tipped = (text, tip) => h("span", null, text, tip && h("div.tip", null, tip));
  if (entry.cards.length) {
    return entry.cards.map((rank, at) =>
      button(faceOf(rules, rank), `pick ${at}`, cardClass(rank), {
        "aria-label": `Change the ${rank}`,
        "aria-pressed": String(at === draft?.picked),
      }),
    );
  }
  if (!draft && selected === pad.me && ownHand > hand)
    return tipped(waitingFor(pad), `Next, enter hand ${lineOf(standings, ownHand)?.ordinal}`);
  if (!draft && !standings.open.missing.includes(selected))
    return tipped(waitingFor(pad), "Another phone entered yours");
  if (rules.race && entry.kind !== "out") return "Use ⋯ to add a note to this hand.";
  if (/\d[+-]|^-$/.test(entry.typed ?? ""))
    return h("b", null, entry.typed?.replace(/\b[+-]/g, " $& ").replaceAll("-", "−"));
  if (entry.amount !== undefined) return h("b", null, inWords(rules, entry));
  if (entry.kind === "out" || entry.kind === "sat_out") return `${name} ${inWords(rules, entry)}`;
  if (rules.plain) return `Type ${name}’s points`;
  if (entry.kind === "points") return `Type ${name}’s total`;
  if (rules.quotas.length) return `How many tricks for ${name}?`;
  return tipped("Tap the cards", !recall("flicks", false) && "Flick the last one up to move on");
}
