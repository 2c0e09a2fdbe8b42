/** What the phone keeps. The keys and their shapes are a stored format: see docs/architecture.md. */

export const PREFIX = "eights.1.";

/** @type {Map<string, unknown>} Stands in where storage is full or forbidden. */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    const kept = unstored.has(key) ? unstored.get(key) : JSON.parse(localStorage[PREFIX + key]);
    return kept ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
