/** Names where room is short. One that CSS would cut gives way to the player's short name. */

import { badgesOf } from "../badges.js";
import { h } from "../dom.js";
import { remembered } from "../remembered.js";

/** Every tap draws them, and they change only with the table. */
export const badges = remembered(badgesOf);

/**
 * A name both ways, to go in an element of the class `fits`. Screen readers get it in full.
 * @param {Game} game
 * @param {number} id
 * @param {(name: string) => string} [within] The words round it.
 * @returns {Child}
 */
export function named({ players }, id, within = String) {
  const name = players.find((player) => player.id === id)?.name ?? "";
  const short = badges(players)[id]?.short ?? name;
  if (short === name) return h("bdi", null, within(name));
  return [
    h("bdi.full", null, within(name)),
    h("bdi.short", { "aria-hidden": true }, within(short)),
  ];
}

/** After each drawing, which takes the class off again. */
export function fitNames() {
  const tight = [...document.querySelectorAll(".fits")].filter(
    (holder) => holder.scrollWidth > holder.clientWidth,
  );
  for (const holder of tight) holder.classList.add("tight");
}
