/** Small comforts for the pages that the server draws. */

import "../copy.js";
import { h, inputById } from "../dom.js";
import { workOffline } from "../install.js";
import { PREFIX } from "../storage.js";

// Turns a refused form's entry in the history into a plain page, so Back never posts it again.
history.replaceState(null, "");

document.addEventListener("change", ({ target }) => {
  /** @type {HTMLFormElement | null} */ (
    /** @type {Element} */ (target).closest(".filters")
  )?.submit();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { fills, values } = target.dataset;
  if (fills) inputById(fills).value = target.textContent ?? "";
  for (const [rank, points] of Object.entries(JSON.parse(values ?? "{}")))
    inputById(`value_${rank}`).value = points;
});

// A hand is sent by its own game's page, so point the way back to any that still waits.
try {
  for (const key of Object.keys(localStorage)) {
    if (!key.startsWith(PREFIX) || !key.endsWith(".outbox")) continue;
    const link = h("a", { href: `/games/${key.slice(PREFIX.length, -7)}` }, "Open its game");
    if (link.getAttribute("href") === location.pathname) continue;
    document
      .querySelector("main")
      ?.prepend(h("p.notice", null, "A hand is waiting on this phone. ", link));
  }
} catch {
  // Storage is forbidden, so nothing can be waiting in it.
}

workOffline();
