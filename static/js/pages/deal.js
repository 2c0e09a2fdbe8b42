/** The dealt hand: taps and answers change the state, and the page is drawn from it. */

import { call, isPassing } from "../api.js";
import { stayAwake } from "../awake.js";
import { betweenHands, seatPicker } from "../deal/between.js";
import { inPlay, suitButtons } from "../deal/play.js";
import { UNSEEN, callsASuit, covered, looked, looking } from "../deal/state.js";
import { ready, revealing, sending, sent } from "../deal/state.js";
import { ask, closeDialog, closeOnLeaving } from "../dialog.js";
import { button, byId, h, onAction, show } from "../dom.js";
import { ignoreDoubleTaps } from "../double-taps.js";
import { follower, tableIn } from "../live.js";

const { game = "", csrf } = document.body.dataset;
const scores = Boolean(csrf);
let state = UNSEEN;
const isPlaying = () => Boolean(state.table?.deal && !state.table.deal.finished);
const awake = stayAwake(isPlaying);

/** @param {typeof state} next */
function become(next) {
  const { table, problem } = (state = next);
  const trouble = problem && h("p.notice.problem", { role: "alert" }, problem);
  awake();
  if (!table) return show(byId("table"), trouble);
  const { deal } = table;
  show(byId("title"), isPlaying() || !deal ? `Hand ${table.hand}` : "Leftovers");
  show(
    byId("table"),
    deal && isPlaying()
      ? inPlay(table, deal, scores, problem)
      : [trouble, betweenHands(table, scores, game)],
  );
  byId("table").setAttribute("aria-busy", String(state.busy));
  byId("table").dataset.move = String(deal?.move);
}

async function look() {
  const { look: which, revealed } = (state = looking(state));
  const answer = await call("GET", `/games/${game}/table${revealed ? "?seat=" + revealed : ""}`);
  // The link was reset or the game deleted; the server's own page explains.
  if (!answer.ok && !isPassing(answer)) location.reload();
  else become(looked(state, which, answer));
}

/**
 * @param {number | null} revision
 * @param {TableChange} [change] It has no cards for a phone that is passed round, which must ask.
 */
function hear(revision, change) {
  const known = state.table?.revision ?? 0;
  if (!state.away && (change ? change.revision <= known : revision === known)) return;
  if (!change || state.revealed) return void look();
  state = looking(state);
  become(looked(state, state.look, { ok: true, status: 200, error: "", body: tableIn(change) }));
}

/**
 * @param {string} method
 * @param {string[]} paths
 * @param {object} [body]
 */
async function send(method, paths, body) {
  become(sending(state));
  for (const path of paths) {
    const answer = await call(method, `/games/${game}${path}`, body);
    state = sent(state, answer);
  }
  await look();
  become(ready(state));
}

/** @param {object} move One at a time: until the table is seen again, its cards are out of date. */
function makeMove(move) {
  const deal = state.table?.deal;
  if (deal && !state.busy)
    send("POST", [`/deal/moves?seat=${deal.seat}`], { move: deal.move, ...move });
}

const freeSeats = () => state.table?.seats.filter((seat) => seat.playing && !seat.claimed) ?? [];

/** @type {Parameters<typeof onAction>[0]} */
const ACTIONS = {
  claim: (id) => send("POST", [`/seats/${id}`], {}),
  free: (id) => send("DELETE", [`/seats/${id}`]),
  everyone: () =>
    send(
      "POST",
      freeSeats().map(({ id }) => `/seats/${id}`),
      {},
    ),
  deal: () => send("POST", ["/deal"], {}),
  abandon: () => send("DELETE", ["/deal"]),
  reveal(id) {
    become(revealing(state, Number(id)));
    look();
  },
  draw: () => makeMove({ draw: true }),
  pass: () => makeMove({ pass: true }),
  play(choice) {
    const [card, suit] = choice.split(":");
    if (!suit && callsASuit(state, card)) ask("Call a suit", suitButtons(card));
    else makeMove({ play: card, suit });
  },
  menu: () =>
    state.table &&
    ask(
      "Who plays on this phone?",
      seatPicker(state.table),
      isPlaying() && button("Abandon this hand", "sure", "danger"),
    ),
  sure: () =>
    ask(
      "Abandon this hand?",
      h("p", null, "The cards are thrown in, and nobody scores."),
      button("Abandon it", "abandon", "danger"),
    ),
  close() {},
};

onAction(ACTIONS, (action) => {
  closeDialog();
  action();
});
// Drawing card after card is quicker than anything on the score sheet.
ignoreDoubleTaps(300);
closeOnLeaving();
addEventListener("pagehide", () => become(covered(state)));
document.addEventListener("visibilitychange", () =>
  document.hidden ? become(covered(state)) : look(),
);
follower(hear, undefined, "table")(game);
