/** Importing: the file is sent once for a preview, and once more for real. */

import "./site.js";
import { call } from "../api.js";
import { button, byId, h, inputById, onAction, show } from "../dom.js";
import { counted, day, isolated, listed, today } from "../words.js";

const MOST_BYTES = 20 * 1024 * 1024;
const importForm = /** @type {HTMLFormElement} */ (byId("import"));
/** @type {Record<string, string>} The answers to what the sheet left open. */
let answers = {};
let latestUpload = 0;

document.body.dataset.csrf = importForm.csrf_token.value;
importForm.played_on.value = today();

/**
 * @param {boolean} preview
 * @returns {Promise<Answer | undefined>} Nothing when a later upload has overtaken this one.
 */
async function upload(preview) {
  const [file] = inputById("file").files ?? [];
  const mine = ++latestUpload;
  if (!file) return void show(byId("preview"));
  const doing = preview ? "Reading the file…" : "Importing. A big backup can take a minute…";
  show(byId("preview"), h("p", null, doing), h("progress", { "aria-label": doing }));
  const options = new URLSearchParams({
    ...Object.fromEntries(new FormData(importForm)),
    ...answers,
    ...(preview && { preview: "1" }),
  });
  options.delete("csrf_token");
  const pack =
    file.size > MOST_BYTES && file.name.endsWith(".json") && "CompressionStream" in window;
  const body = pack
    ? await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob()
    : file;
  const answer = await call("POST", `/import?${options}`, body);
  if (mine !== latestUpload) return;
  if (!answer.ok) showRefusal(answer);
  return answer;
}

/** @param {Answer} answer */
function showRefusal({ error, body: { question }, status }) {
  const choices = Object.entries(question?.answers ?? {}).map(([value, label]) =>
    button(label, `answer ${question.option}=${value}`),
  );
  const outcome = question || !status ? "" : " Nothing was imported.";
  show(
    byId("preview"),
    h(question ? "p.notice" : "p.notice.problem", null, error + outcome),
    h("div.buttons", null, choices),
  );
}

async function showPreview() {
  const answer = await upload(true);
  if (!answer?.ok) return;
  /** @type {ImportPreview} */
  const { new_games, skipped, known_names, new_names, games, is_sheet, needs_code_page } =
    answer.body;
  byId("sheet-options").hidden = !is_sheet;
  byId("code-page").hidden = !needs_code_page;
  show(
    byId("preview"),
    h("h2", null, new_games ? `${counted(new_games, "game")} to add` : "Nothing to add"),
    skipped > 0 && h("p", null, `${counted(skipped, "game")} already here will be skipped.`),
    games.map(({ played_on, hands, players }) => {
      const scores = players.map(({ name, total, winner }) =>
        h(winner ? "b" : "span", null, `${isolated(name)} ${total}`),
      );
      return h(
        "div",
        null,
        h("p.hint", null, `${day(played_on)} · ${counted(hands, "hand")}`),
        h("p.scores", null, scores),
      );
    }),
    new_games > games.length && h("p.hint", null, `…and ${new_games - games.length} earlier.`),
    known_names.length > 0 && h("p", null, `Known players: ${listed(known_names.map(isolated))}.`),
    new_names.length > 0 && h("p", null, `New players: ${listed(new_names.map(isolated))}.`),
    new_games > 0 && button(`Import ${counted(new_games, "game")}`, "import", "primary.big"),
  );
}

onAction({
  answer(choice) {
    const [option, value] = choice.split("=");
    answers[option] = value;
    showPreview();
  },
  async import() {
    const answer = await upload(false);
    if (answer?.ok)
      location.assign(
        answer.body.added.length === 1 ? `/games/${answer.body.added[0]}` : "/history",
      );
  },
});

importForm.addEventListener("submit", (event) => event.preventDefault());
importForm.addEventListener("change", ({ target }) => {
  if (target === byId("file")) answers = {};
  showPreview();
});
