import assert from "node:assert/strict";
import { test } from "node:test";
import { UNSEEN, covered, looked, looking, revealing } from "../../static/js/deal/state.js";

const table = (turn, hand) => ({ ok: true, body: { deal: { move: turn, turn, hand } } });
const NO_ANSWER = { ok: false, status: 0, error: "No connection." };
const see = (state, answer) => looked(looking(state), state.look + 1, answer);
const bensTurn = see(UNSEEN, table(2));

test("cards asked for while the server is away are not asked for again by themselves", () => {
  assert.equal(see(revealing(bensTurn, 2), NO_ANSWER).revealed, 0);
});

test("cards that are face up stay so through an outage, and go down with the turn", () => {
  const up = see(see(revealing(bensTurn, 2), table(2, ["8S"])), NO_ANSWER);
  assert.deepEqual([up.revealed, up.table.deal.hand], [2, ["8S"]]);
  assert.equal(see(up, table(3, ["8S"])).table.deal.hand, undefined);
});

test("cards that arrive after the phone was put down stay hidden", () => {
  const asked = looking(revealing(bensTurn, 2));
  assert.equal(looked(covered(asked), asked.look, table(2, ["8S"])).table.deal.hand, undefined);
});
