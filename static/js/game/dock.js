/** The keypad, the wide button and the notice above them. */

import { button, byId, h, show } from "../dom.js";
import { sum } from "../scoring.js";
import { recall } from "../storage.js";
import { counted } from "../words.js";
import { activeDraft, selectedPlayer, working } from "./draft.js";
import { cardClass, faceOf, inWords } from "./entries.js";
import { outbox } from "./outbox.js";
import { refusedSave } from "./refusals.js";
import { showsResult, waitingFor } from "./rows.js";
import { wideButton } from "./saving.js";
import { canScore, gameId, nameOf, state } from "./state.js";
import { someoneIsOut } from "./taps.js";

export function showDock() {
  const dock = byId("dock");
  // The notice keeps its place in the markup, so that the keys stay the same elements.
  const toast = h("div", { role: "status" }, notice());
  const idle = !canScore || (showsResult() && !state.undo);
  show(dock, toast, !idle && h("div.pad", null, selectedPlayer() ? keypad() : prompt()));
  const lid = dock.querySelector(".toast")?.clientHeight ?? 0;
  document.body.style.setProperty("--dock", `${dock.offsetHeight + lid}px`);
  dock
    .querySelector(".tray")
    ?.scrollTo(
      activeDraft()?.picked === undefined ? 1e5 : (dock.querySelector(".tray")?.scrollLeft ?? 0),
      0,
    );
}

function notice() {
  /** @type {(classes: string, text: string, action?: Child) => Child} */
  const toast = (classes, text, action) =>
    h(`p.toast.notice.${classes}`, null, h("span", null, text), action);
  const refused = refusedSave()?.refused;
  const waiting = new Set(outbox().map(({ hand }) => hand)).size;
  const undo = state.undo && button(state.undo.again ? "Redo" : "Undo", "undo");
  if (state.problem) return toast("problem", state.problem);
  if (refused)
    return toast("problem", "A hand on this phone is not saved.", button("Review", "review"));
  if (state.trouble) {
    const kept = waiting ? `${counted(waiting, "hand")} waiting on this phone. ` : "";
    return toast("", kept + state.trouble, undo);
  }
  if (state.invited && !state.me && !state.standings.over) {
    return toast("", "Entering only your own cards?", button("I’m…", "who"));
  }
  return state.undo && toast("", waiting ? "Saving…" : state.undo.said, undo);
}

/** Between hands the wide button's place stays inert, so a double tap on Save hits nothing. */
function prompt() {
  const { game, standings } = state;
  if (showsResult()) return h("p.wide", null, "Game over");
  if (game.dealing)
    return h("a.button.primary.wide", { href: `/games/${gameId}/deal` }, "Go to the dealt hand");
  const question = someoneIsOut() ? h("span", null, waitingFor()) : "Who went out?";
  const mayBlock = game.rules.cards.length > 0 && !standings.open.begun;
  return h(
    "div.line",
    null,
    h("p.wide", null, question),
    mayBlock && button("Nobody", "blocked", "tool"),
  );
}

function keypad() {
  const { cards, quotas } = state.game.rules;
  const out = button("Went out", "out", "tool", {
    "aria-pressed": String(working().kind === "out"),
  });
  const cancel = button("✕", "cancel", "tool", { "aria-label": "Cancel this entry" });
  const more = button("⋯", "more", "tool", {
    "aria-label": `More for ${nameOf(selectedPlayer())}`,
  });
  return [
    h("div.line", null, h("div.tray", null, tray()), cards.length > 0 && out),
    (cards.length > 0 || quotas.length > 0) && keys(),
    h(
      "div.line",
      null,
      cancel,
      button(h("span", null, wideButton().label), "wide", "primary.wide", { id: "wide" }),
      more,
    ),
  ];
}

/** The selected player's cards, large enough to tap. */
function tray() {
  const entry = working();
  const { rules } = state.game;
  const name = nameOf(selectedPlayer());
  if (entry.cards.length) {
    return entry.cards.map((rank, at) => {
      const pressed = String(at === activeDraft()?.picked);
      return button(faceOf(rank), `pick ${at}`, cardClass(rank), {
        "aria-label": `Change the ${rank}`,
        "aria-pressed": pressed,
      });
    });
  }
  if (!rules.cards.length && !rules.quotas.length) return "Use ⋯ to add a note to this hand.";
  if (entry.amount !== undefined) return h("b", null, inWords(entry));
  if (entry.kind === "points") return `Type ${name}’s total`;
  if (!activeDraft() && !state.standings.open.missing.includes(selectedPlayer()))
    return waitingFor();
  if (entry.kind === "out" || entry.kind === "sat_out") return `${name} ${inWords(entry)}`;
  if (rules.quotas.length) return `How many tricks for ${name}?`;
  return h(
    "span",
    null,
    "Tap the cards",
    !recall("flicks", false) && h("div.tip", null, "Flick the last one up to move on"),
  );
}

function keys() {
  const { cards, quotas, cover, scoring } = state.game.rules;
  /** @type {(value: string | number) => Child} */
  const plain = (value) => button(value, `key ${value}`, "card");
  const rub = button("⌫", "erase", "tool", { "aria-label": "Delete" });
  /** @type {Child[]} */
  let all;
  if (quotas.length)
    all = [...Array.from({ length: sum(quotas) + 1 }, (_, tricks) => plain(tricks)), rub];
  else if (working().kind === "points") {
    const minus = cover || scoring === "earned" ? plain("±") : h("span");
    const gap = Array.from({ length: cards.length > 13 ? 5 : 2 }, () => h("span"));
    all = [...[..."1234567890"].map(plain), minus, ...gap, button("Cards", "total", "tool"), rub];
  } else {
    const ranks = cards.map(({ rank, face, points }) =>
      button(
        [face, h("small", null, points)],
        `key ${rank}`,
        cardClass(rank) + (face.length > 2 ? ".long" : ""),
        {
          "aria-label": `${face === rank ? rank : face + " " + rank}, ${counted(points, "point")}`,
        },
      ),
    );
    const gap = Array.from({ length: cards.length > 13 ? 16 - cards.length : 0 }, () => h("span"));
    all = [
      ...ranks,
      ...gap,
      button("123", "total", "tool", { "aria-label": "123, type a total" }),
      rub,
    ];
  }
  return h(
    all.length > 15 ? "div.keys.six" : "div.keys",
    { role: "group", "aria-label": quotas.length ? "Tricks" : "Cards" },
    all,
  );
}
