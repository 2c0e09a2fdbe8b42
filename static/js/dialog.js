/** The one dialog that every question is asked in. */

import { button, byId, h, onAction } from "./dom.js";

export const isAsking = () => Boolean(document.querySelector("dialog[open]"));

/**
 * @param {Child} title
 * @param {Child[]} content
 */
export function ask(title, ...content) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  closeDialogs();
  const heading = h("h2", { id: "asks", tabindex: -1, autofocus: "" }, title);
  dialog.replaceChildren(heading, h("div.stack", null, content), button("Close", "close"));
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

onAction({ close: closeDialogs });
addEventListener("pagehide", closeDialogs);

// A tap on the backdrop lands on the dialog itself, above its top edge.
document.addEventListener("pointerdown", ({ target, clientY }) => {
  if (target instanceof HTMLDialogElement && clientY < target.getBoundingClientRect().top) {
    target.addEventListener("click", () => target.close(), { once: true });
  }
});
