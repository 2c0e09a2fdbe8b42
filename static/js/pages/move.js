/** Where a phone arrives from another address of this installation. See phone/moving.js. */

import { call } from "../api.js";
import { byId, h, show } from "../dom.js";
import { unpacked } from "../pad/upkeep.js";
import { keepChanges, reread } from "../phone/keeping.js";
import { parcels } from "../phone/moving.js";
import { say } from "../say.js";
import { isForgetful, keep, recall } from "../storage.js";

/**
 * @param {Luggage} luggage
 * @returns {Promise<string | void>} What went wrong, if anything.
 */
async function arrive({ ticket, language, parcels: brought, opened: openedThere, known, then }) {
  const before = reread({ pads: {}, looks: {}, trouble: "" });
  const opened = recall("opened", /** @type {string[]} */ ([]));
  const unopened = brought.filter(({ id }) => !opened.includes(id));
  const pads = [
    ...known.filter(({ confirmed }) => !before.pads[confirmed.id]),
    ...unopened.flatMap((parcel) => parcel.pads),
  ];
  const games = Object.fromEntries(pads.map(({ confirmed, book }) => [confirmed.id, book]));
  const { ok, error } = await call("POST", "/phone/move", { ticket, games, language });
  if (!ok) return error;

  keepChanges(before, pads.reduce(unpacked, before));
  if (isForgetful()) return say("This phone has no room to store its games.");
  keep("opened", [...opened, ...unopened.map(({ id }) => id)]);
  keep(
    "parcels",
    parcels().filter(({ id }) => !openedThere.includes(id)),
  );
  keep("moved-to", null);
  location.replace(location.origin + (then.startsWith("/") ? then : "/"));
}

Promise.resolve(location.hash.slice(1))
  .then((packed) => arrive(JSON.parse(decodeURIComponent(packed))))
  .catch(() => say("There is nothing here to move."))
  .then((problem) => {
    const kept = h(
      "p",
      null,
      say("Whatever was waiting is still on this phone. Reload to try again."),
    );
    show(byId("moving"), problem ? [h("p.notice.problem", null, problem), kept] : null);
  });
