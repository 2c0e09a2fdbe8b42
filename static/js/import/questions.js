/** What the file leaves open, and the answers given so far. */

import { button, h } from "../dom.js";
import { say } from "../say.js";
import { asksWhoWins } from "./state.js";

/** @import { Question, State } from "./types" */

/** @returns {Question} */
const whoWins = () => ({
  option: "wins",
  sentence: say("Who wins?"),
  answers: [
    ["lowest", say("Lowest total")],
    ["highest", say("Highest total")],
  ],
});

/** @param {State} state */
export const openQuestions = (state) => [
  ...state.asked,
  ...(asksWhoWins(state) ? [whoWins()] : []),
];

/** @param {State} state */
export function questionList(state) {
  const { problem, question } = state.preview ?? {};
  const groups = openQuestions(state).map(({ option, sentence, answers }, at) => {
    const choices = answers.map(([value, label], choice) =>
      button(label, `answer ${at}.${choice}`, "", {
        "aria-pressed": String(state.options[option] === value),
      }),
    );
    return h("fieldset", null, h("legend", null, sentence), h("div.buttons", null, choices));
  });
  const unasked = problem && (!question || question.option === "code_page");
  return [groups, unasked && h("p.notice.problem", { role: "alert" }, problem)];
}
