/** The first screen: seats that appear as they are needed, known players, and the defaults. */

import "./site.js";
import { byId, inputById } from "../dom.js";
import { keep, recall } from "../storage.js";
import { today } from "../words.js";

const setUp = /** @type {HTMLFormElement} */ (byId("new-game"));
const seats = /** @type {HTMLElement} */ (setUp.querySelector(".names"));
const games = /** @type {HTMLSelectElement} */ (byId("rules"));
const dealers = /** @type {HTMLSelectElement} */ (byId("dealer"));
const target = inputById("target");

const fields = () => [...seats.querySelectorAll("input")];
/** @param {string} name */
const fieldOf = (name) =>
  fields().find(({ value }) => value.trim().toLowerCase() === name.toLowerCase());

/** @param {string[]} names */
function seat(names) {
  const wanted = Math.max(2, Math.min(names.length + 1, Number(seats.dataset.most)), names.length);
  while (fields().length > wanted) seats.lastElementChild?.remove();
  while (fields().length < wanted) seats.append(seats.children[0].cloneNode(true));
  fields().forEach((field, at) => {
    field.id = field.name = `names-${at}`;
    field.setAttribute("aria-label", `Player ${at + 1}`);
    field.placeholder = at < 2 ? "Name" : "Anyone else?";
    if (field.value !== (names[at] ?? "")) field.value = names[at] ?? "";
  });
}

function typedNames() {
  const names = fields().map(({ value }) => value);
  while (names.length && !names.at(-1)) names.pop();
  return names;
}

function refresh() {
  const names = typedNames();
  seat(names);
  for (const chip of setUp.querySelectorAll("[data-player]")) {
    chip.setAttribute("aria-pressed", String(Boolean(fieldOf(chip.textContent ?? ""))));
  }
  for (const chip of setUp.querySelectorAll("[data-points]")) {
    chip.setAttribute("aria-pressed", String(chip.textContent === target.value.trim()));
  }
  const dealer = dealers.selectedIndex < names.length ? dealers.selectedIndex : 0;
  dealers.replaceChildren(
    ...(names.length ? names : [""]).map(
      (name, at) => new Option(name || `Player ${at + 1}`, String(at)),
    ),
  );
  dealers.selectedIndex = dealer;

  const [game] = games.selectedOptions;
  const noTarget = game.dataset.target === "none";
  byId("target-row").hidden = noTarget;
  byId("chosen").textContent = [
    game.text,
    noTarget && game.dataset.goal,
    `${dealers.options[dealer].text} deals`,
  ]
    .filter(Boolean)
    .join(" · ");
  byId("house-rules").setAttribute("href", `/house-rules?rules=${encodeURIComponent(game.value)}`);
}

setUp.addEventListener("input", ({ target: source }) => {
  if (source === games)
    target.value = games.selectedOptions[0].dataset.target?.replace("none", "") ?? "";
  refresh();
});

setUp.addEventListener("click", ({ target: chip }) => {
  if (!(chip instanceof HTMLElement)) return;
  if (chip.dataset.points) target.value = chip.dataset.points;
  else if ("player" in chip.dataset) {
    const name = chip.textContent ?? "";
    const others = fields().filter((field) => field.value.trim() && field !== fieldOf(name));
    seat([...others.map(({ value }) => value), ...(fieldOf(name) ? [] : [name])]);
  } else {
    // The names wait on the phone while the house rules are written.
    if (chip.id === "house-rules") keep("names", typedNames());
    return;
  }
  refresh();
});

// Enter moves to the next seat; on an empty one it starts the game.
seats.addEventListener("keydown", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const next = fields()[fields().indexOf(field) + 1];
  if (event.key !== "Enter" || event.isComposing || !field.value || !next) return;
  event.preventDefault();
  next.focus();
});

setUp.addEventListener("submit", () => (setUp.today.value = today()));
target.addEventListener("focus", () => target.select());

if (!typedNames().length) seat(recall("names", []));
keep("names", null);
refresh();
