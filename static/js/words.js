/** Small pieces of English. */

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/**
 * Keep a right-to-left name from reordering the sentence around it.
 * @param {string} name
 */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** Today on this phone, which may be yesterday on the server. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {string} date As YYYY-MM-DD. */
export function day(date) {
  const month = new Intl.DateTimeFormat("en", { month: "short", timeZone: "UTC" });
  return `${Number(date.slice(8))} ${month.format(new Date(date))} ${date.slice(0, 4)}`;
}

/**
 * What two spellings of one name have in common. Going through capitals folds ß into ss.
 * @param {string} name
 */
export const nameKey = (name) =>
  name.normalize("NFKC").toLowerCase().toUpperCase().replaceAll("’", "'");

/** @param {number} place */
export const placeName = (place) => place + (["", "st", "nd", "rd"][place] ?? "th");

/**
 * The finish in the few words that a heading has room for.
 * @param {Finish} finish
 */
export const goal = ({ ending, number, per_player }) =>
  ({
    target: `to ${number}${per_player ? " a player" : ""}`,
    hands: counted(number, "hand"),
    "last-left": `out at ${number}`,
    "big-hand": `${counted(number, "trick")} wins`,
    zero: "first to 0",
    open: "until you stop",
  })[ending];

/**
 * What a game is called at this table: a preset's name is ours, any other is not.
 * @param {string} name
 */
export const gameName = (name) => name;
