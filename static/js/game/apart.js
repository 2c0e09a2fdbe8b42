/** Telling someone what has become of their game on the server, and how to keep their hands. */

import { backupOf } from "../backup.js";
import { button, h } from "../dom.js";
import { bySeat, rescuesOf } from "../pad/apart.js";
import { shown } from "../pad/outbox.js";
import { waitingIn } from "../pad/waiting.js";
import { recount } from "../standings.js";
import { counted, isolated, listed } from "../words.js";

/** @type {Record<Apart["why"], [string, string]>} */
const HAPPENED = {
  deleted: ["This game was deleted", "Someone deleted it while this phone was away."],
  missing: ["The server has lost this game", "It may have been restored from an older copy."],
  restored: ["The server has lost some hands", "It was restored from an older copy."],
  reseated: ["The players have changed", "Someone in a waiting hand was merged, or taken out."],
  "shut-out": [
    "This phone is shut out",
    "The invite link was reset, or the scorebook deleted. Open the new link, and what is waiting is sent by itself.",
  ],
};
/** @type {Record<Rescue, string>} */
const LABELS = {
  undelete: "Bring the game back",
  "put-back": "Put the game back",
  resend: "Send this phone’s hands",
  copy: "Keep mine as a separate game",
  yield: "Drop mine, and use the server’s",
  file: "Save the game as a file",
  forget: "Throw it away",
};

/**
 * @param {Phone} phone
 * @param {Pad} pad
 * @returns {Child[]}
 */
export function apartQuestion(phone, pad) {
  const { why, theirs } = /** @type {Apart} */ (pad.apart);
  const [title, sentence] = HAPPENED[why];
  /** @param {Game} game */
  const hands = (game) => counted(recount(game).counted.length, "hand");
  const heirs = (theirs ? bySeat(pad, theirs).heirs : []).map(
    ({ gone, heir }) => `${isolated(gone.name)}’s cards would count for ${isolated(heir.name)}`,
  );
  const buttons = rescuesOf(phone, pad.confirmed.id).map((choice, at) =>
    choice === "forget"
      ? button(LABELS[choice], "forget", "danger")
      : button(
          LABELS[choice],
          `rescue ${choice}`,
          choice === "yield" ? "danger" : at ? "" : "primary",
        ),
  );
  const kept = theirs
    ? `This phone has ${hands(shown(pad))}; the server has ${hands(theirs)}.`
    : `${waitingIn([pad]) || `${hands(shown(pad))} kept on this phone`}.`;
  return [
    title,
    h("p", null, sentence),
    h("p.notice", null, kept, heirs.length > 0 && ` ${listed(heirs)}.`),
    buttons,
  ];
}

/**
 * As a backup, which Import takes on any server.
 * @param {Pad} pad
 */
export function saveAsFile(pad) {
  const game = shown(pad);
  const file = new Blob([JSON.stringify(backupOf(game, Date.now()))], { type: "application/json" });
  const download = `crazy-eights-${game.played_on}-${game.id}.json`;
  h("a", { href: URL.createObjectURL(file), download }).click();
}
