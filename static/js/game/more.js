/** The less usual things, behind the ⋯ beside the wide button. */

import { call } from "../api.js";
import { ask, closeDialogs } from "../dialog.js";
import { button, byId, h, inputById, show } from "../dom.js";
import { played } from "../scoring.js";
import { counted } from "../words.js";
import { activeDraft, activeHand, begin, selectedPlayer, working, write } from "./draft.js";
import { smallCards } from "./entries.js";
import { changed, gameId, handIn, nameOf, ordinalOf, state } from "./state.js";

export function showMore() {
  const { rules } = state.game;
  const hand = handIn(activeHand());
  ask(
    `${nameOf(selectedPlayer())}, hand ${ordinalOf(activeHand())}`,
    rules.cards.length > 0 && button("Type or dictate the cards", "type"),
    button("Extra points", "extra"),
    !rules.quotas.length &&
      button(working().kind === "sat_out" ? "Plays this hand" : "Sits this hand out", "away"),
    button("Note on this hand", "note"),
    hand?.entries.some(played) && button("Strike out the whole hand", "strike", "danger"),
  );
}

/**
 * Ask for text. Closing the dialog any other way changes nothing.
 * @param {string} title
 * @param {Child} fields
 * @param {() => string | void | Promise<string | void>} accept Returns what is wrong, if anything.
 */
function askFor(title, fields, accept) {
  const form = h(
    "form.stack",
    null,
    fields,
    h("p", { id: "reading", role: "status" }),
    h("button.primary", null, "Done"),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    const problem = await accept();
    if (problem) return show(byId("reading"), h("span.danger", null, problem));
    closeDialogs();
    changed();
  };
  ask(title, form);
  form.querySelector("input")?.focus();
}

/**
 * @param {string} id
 * @param {string} label
 * @param {Record<string, unknown>} attributes
 */
const textField = (id, label, attributes) =>
  h("label.field", null, label, h("input", { id, autocomplete: "off", ...attributes }));

export function askForCards() {
  const read = () =>
    call("GET", `/games/${gameId}/reading?cards=${encodeURIComponent(inputById("typed").value)}`);
  const field = textField("typed", "Like “K 8 3” or “king, eight, three”", {
    value: working().cards.join(", "),
    maxlength: 400,
  });
  askFor(`${nameOf(selectedPlayer())}’s cards`, field, async () => {
    const { ok, error, body, status } = await read();
    if (!ok) return status ? error : `${error} The keypad works without one.`;
    write({ kind: "cards", cards: body.cards });
  });
  let latest = 0;
  field.oninput = async () => {
    const mine = ++latest;
    const { ok, error, body } = await read();
    if (mine !== latest || !field.isConnected) return;
    show(
      byId("reading"),
      ok
        ? h("span.holds", null, smallCards(body.cards), ` ${counted(body.points, "point")}`)
        : error,
    );
  };
}

export function askForExtra() {
  const { extra = 0, reason } = working();
  // A phone's number pad has no minus.
  const sign = h(
    "select",
    { id: "sign" },
    h("option", { value: 1 }, "Add"),
    h("option", { value: -1, selected: extra < 0 && "" }, "Take off"),
  );
  const fields = [
    h(
      "div.buttons",
      null,
      h("label.field", null, "Add or take off", sign),
      textField("extra", "Points", { inputmode: "numeric", value: Math.abs(extra) || "" }),
    ),
    textField("reason", "Reason", { value: reason, maxlength: 60 }),
  ];
  askFor(`Extra points for ${nameOf(selectedPlayer())}`, fields, () => {
    const typed = inputById("extra").value.trim().replace("−", "-");
    if (!/^([+-]?\d{1,5})?$/.test(typed)) return `“${typed}” is not a whole number of points.`;
    const points =
      Number(typed) < 0 ? Number(typed) : Number(typed) * Number(inputById("sign").value);
    if (!played(working())) write({ kind: "cards" });
    write({ extra: points, reason: points ? inputById("reason").value.trim() : "" });
  });
}

export function askForNote() {
  const value = activeDraft()?.note ?? handIn(activeHand())?.note;
  askFor(
    "Note on this hand",
    textField("note", "It is saved with the hand", { value, maxlength: 500, dir: "auto" }),
    () => {
      begin().note = inputById("note").value;
    },
  );
}

export function askWhoIAm() {
  const players = state.game.players.filter(({ last_hand }) => last_hand === null);
  ask(
    "Whose phone is this?",
    h(
      "p.hint",
      null,
      "Everyone can enter their own cards at once. The hand counts when the last is in.",
    ),
    h(
      "div.buttons",
      null,
      players.map(({ id }) =>
        button(`I’m ${nameOf(id)}`, `me ${id}`, "", { "aria-pressed": String(id === state.me) }),
      ),
    ),
    button("I keep score for everyone", "me 0"),
  );
}
