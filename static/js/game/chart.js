/** The race chart, which the server draws. It is fetched only while it is in view. */

import { byId } from "../dom.js";
import { gameId, state } from "./state.js";

let inView = false;
let charted = 0;

export async function showChart() {
  const { revision } = state.saved;
  const holder = byId("chart");
  const worthIt = state.standings.counted.length > (state.standings.over ? 0 : 1);
  if (!worthIt) holder.replaceChildren();
  if (!worthIt || revision === charted || !(inView || state.standings.over)) return;
  charted = revision;
  const response = await fetch(`/games/${gameId}/chart`).catch(() => null);
  if (response?.ok && charted === revision) holder.innerHTML = await response.text();
}

new IntersectionObserver((sightings) => {
  inView = sightings[sightings.length - 1].isIntersecting;
  showChart();
}).observe(byId("chart"));
