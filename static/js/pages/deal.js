/** The dealt hand. The server decides everything; this page shows it and sends the taps. */

import { call, isPassing } from "../api.js";
import { betweenHands, seatPicker } from "../deal/between.js";
import { inPlay, suitButtons } from "../deal/play.js";
import { ask, closeDialogs } from "../dialog.js";
import { button, byId, h, onAction, show } from "../dom.js";
import { stayAwake } from "../install.js";
import { follow } from "../live.js";

const { game: dealtGame = "", csrf } = document.body.dataset;
const gamePath = `/games/${dealtGame}`;
/** @type {Table | undefined} */
let table;
/** On a phone that is passed round, whose cards are face up. Never stored, so Back cannot peek. */
let revealed = 0;
let problem = "";
let busy = false;
let lastMove = 0;
let latestLook = 0;
let lastAnswered = true;

function draw() {
  if (!table) return show(byId("table"), problem && h("p.notice.problem", null, problem));
  const { deal } = table;
  const playing = deal && !deal.finished;
  show(byId("title"), playing || !deal ? `Hand ${table.hand}` : "Leftovers");
  const trouble = problem && h("p.notice.problem", { role: "alert" }, problem);
  show(
    byId("table"),
    playing
      ? inPlay(table, deal, Boolean(csrf), problem)
      : [trouble, betweenHands(table, Boolean(csrf), dealtGame)],
  );
  byId("table").dataset.move = String(deal?.move);
  stayAwake(Boolean(playing));
}

function coverCards() {
  const shared = revealed;
  revealed = 0;
  latestLook++;
  if (shared && table?.deal)
    table.deal = { ...table.deal, hand: undefined, playable: undefined, seat: undefined };
  draw();
}

async function look() {
  const mine = ++latestLook;
  const answer = await call("GET", `${gamePath}/table${revealed ? "?seat=" + revealed : ""}`);
  if (mine !== latestLook) return;
  if (!answer.ok && !isPassing(answer)) return location.reload();
  const before = table?.deal;
  if (answer.ok) table = /** @type {Table} */ (answer.body);
  if (!answer.ok || before?.move !== table?.deal?.move || !lastAnswered)
    problem = answer.error ?? "";
  lastAnswered = answer.ok;
  const turn = table?.deal?.turn;
  const passItOn = turn !== before?.turn && turn !== revealed;
  if (revealed && passItOn) coverCards();
  else draw();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(method, path, body) {
  const answer = await call(method, gamePath + path, body);
  problem = answer.error ?? "";
  await look();
}

/** @param {object} move */
async function makeMove(move) {
  // A double tap is one move, however fast the server answers the first.
  if (busy || Date.now() - lastMove < 300 || !table?.deal) return;
  [busy, lastMove] = [true, Date.now()];
  await send("POST", `/deal/moves?seat=${table.deal.seat}`, { move: table.deal.move, ...move });
  busy = false;
}

onAction(
  {
    claim: (id) => send("POST", `/seats/${id}`, {}),
    free: (id) => send("DELETE", `/seats/${id}`),
    async everyone() {
      for (const seat of table?.seats ?? [])
        if (seat.playing && !seat.claimed) await call("POST", `${gamePath}/seats/${seat.id}`, {});
      look();
    },
    deal: () => send("POST", "/deal", {}),
    abandon: () => send("DELETE", "/deal"),
    reveal(id) {
      // Or a double tap on the last card played would turn the next player's hand face up.
      if (Date.now() - lastMove < 300) return;
      [revealed, lastMove] = [Number(id), Date.now()];
      look();
    },
    draw: () => makeMove({ draw: true }),
    pass: () => makeMove({ pass: true }),
    play(choice) {
      const [card, suit] = choice.split(":");
      const { playable, hand } = table?.deal ?? {};
      if (card[0] === "8" && !suit && playable?.includes(card) && hand?.length !== 1)
        ask("Call a suit", suitButtons(card));
      else makeMove({ play: card, suit });
    },
    menu() {
      const playing = table?.deal && !table.deal.finished;
      if (table)
        ask(
          "Who plays on this phone?",
          seatPicker(table),
          playing && button("Abandon this hand", "sure", "danger"),
        );
    },
    sure: () =>
      ask(
        "Abandon this hand?",
        h("p", null, "The cards are thrown in, and nobody scores."),
        button("Abandon it", "abandon", "danger"),
      ),
  },
  (action) => {
    closeDialogs();
    action();
  },
);

addEventListener("pagehide", coverCards);
document.addEventListener("visibilitychange", () => (document.hidden ? coverCards() : look()));
follow(dealtGame, (revision) => (revision !== table?.revision || !lastAnswered) && look());
