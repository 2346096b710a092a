/**
 * JSON in localStorage, under versioned keys; docs/frontend.md lists them. Nothing here
 * throws. When storage is blocked or full, values go to `window.name`, which outlives a reload and
 * a link to another of our pages, so a game still reaches the table.
 */

const PREFIX = "yachtclub.v1.";

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @template T
 * @param {() => T} access
 */
function orNull(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

function tabValues() {
  const values = orNull(() => JSON.parse(window.name));
  return isObject(values) ? values : {};
}

/** @param {string} key */
function dropFromTab(key) {
  const { [PREFIX + key]: dropped, ...others } = tabValues();
  if (dropped !== undefined) window.name = JSON.stringify(others);
}

/**
 * The object under `key`; an empty one if it is missing or damaged. Check each field before use.
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function read(key) {
  const value =
    tabValues()[PREFIX + key] ?? orNull(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? ""));
  return isObject(value) ? value : {};
}

/**
 * @param {string} key
 * @param {object} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    dropFromTab(key);
  } catch {
    window.name = JSON.stringify({ ...tabValues(), [PREFIX + key]: value });
  }
}

/** @param {string} key */
export function remove(key) {
  orNull(() => localStorage.removeItem(PREFIX + key));
  dropFromTab(key);
}

/** @param {string} start */
export function keysStartingWith(start) {
  const stored = orNull(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...stored, ...Object.keys(tabValues())])]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/**
 * Calls `listener` when another tab changes `key`.
 * @param {string} key
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onChangeElsewhere(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}
