// The browser's storage, which may be full or switched off. Then nothing outlives the page.

const prefix = "sudokubot:";

/** How long a board and its unsent turns are kept. */
export const keptFor = 7 * 24 * 3600_000;

/**
 * @param {string} key
 * @param {string | null} value null removes it
 */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
  } catch {
    // The caller has its own copy.
  }
}

/**
 * Returns what is kept under keys with some start, by the rest of the key and in its order.
 * @param {string} start
 * @returns {Map<string, string>}
 */
export function kept(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start)).sort();
    return new Map(keys.map((key) => [key.slice((prefix + start).length), localStorage.getItem(key) ?? ""]));
  } catch {
    return new Map();
  }
}
