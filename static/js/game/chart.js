/** The race chart, which the server draws. It is fetched only while it is in view. */

import { byId } from "../dom.js";
import { view } from "../pad/draft.js";
import { openPad } from "./screen.js";

/** @param {Store} store */
export function drawChart(store) {
  const holder = byId("chart");
  let inView = false;
  let charted = "";

  async function draw() {
    const pad = openPad(store.now());
    if (!pad) return;
    const { id, revision } = pad.confirmed;
    const { counted, over } = view(pad).standings;
    const wanted = `${id} ${revision}`;
    // A chart that lacks the waiting hands would contradict the sheet above it.
    const behind = pad.outbox.length > 0 && Boolean(store.now().trouble);
    const worthIt = revision && counted.length > (over ? 0 : 1) && !behind && !pad.apart;
    if (!worthIt || !charted.startsWith(id)) {
      holder.replaceChildren();
      charted = "";
    }
    if (!worthIt || wanted === charted || !(inView || over)) return;
    charted = wanted;
    const response = await fetch(`/games/${id}/chart`).catch(() => null);
    if (response?.ok && charted === wanted) holder.innerHTML = await response.text();
  }

  new IntersectionObserver((sightings) => {
    inView = sightings[sightings.length - 1].isIntersecting;
    draw();
  }).observe(holder);
  return draw;
}
