/**
 * Our sentences, in this phone's language. `make catalogues` looks for these three functions,
 * so each takes its English as a literal.
 */

/** @typedef {Record<string, string | number>} Values */

/**
 * @param {string} text
 * @param {Values} [values]
 */
export const say = (text, values = {}) => text.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);

/**
 * A sentence whose form depends on a number, which it knows as `{count}`.
 * @param {string} one
 * @param {string} several
 * @param {number} count
 * @param {Values} [values]
 */
export const sayCount = (one, several, count, values) =>
  say(Math.abs(count) === 1 ? one : several, { count, ...values });

/**
 * A word that English uses for two things.
 * @param {string} _context
 * @param {string} text
 * @param {Values} [values]
 */
export const sayAs = (_context, text, values) => say(text, values);

/** For `Intl`. */
export const LOCALE = "en-GB";
