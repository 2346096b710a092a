/**
 * Masks the names of blocked players. Every reply and socket message is read here, so no other
 * part of the page ever holds such a name.
 */

import { boot } from "./boot.js";
import { knownNames } from "./known-names.js";

const MASK = "ブロック中のプレイヤー";

let blocked = new Set(boot.blocked);
/** The ids that this page has been given a name for. @type {Set<string>} */
const named = new Set();
/** @type {Set<() => boolean>} */
const listeners = new Set();

/** @param {string | null | undefined} id */
export const hasBlocked = (id) => blocked.has(id ?? "");

/**
 * A seat, a rival or a row has the account's id as `user`, and a friend has it as `id`.
 * @param {{user?: string | null, id?: string | null}} who
 */
export const accountOf = (who) => ("user" in who ? who.user : who.id) ?? null;

/** A seat on one device has a name and a null `user`. @param {Record<string, unknown> | null} value */
function noteName(value) {
  if (typeof value?.name === "string" && (value.id || "user" in value) && !value.cpu)
    knownNames.add(value.name);
}

/** JSON.parse, with the mask in place of each blocked player's name. @param {string} text */
export function parseMasked(text) {
  return JSON.parse(text, (_, value) => {
    noteName(value);
    const id = typeof value?.name === "string" && accountOf(value);
    if (!id) return value;
    named.add(id);
    return blocked.has(id) ? { ...value, name: MASK } : value;
  });
}

/** For the lists that show even a blocked player's name. @param {string} text */
export function parseUnmasked(text) {
  return JSON.parse(text, (_, value) => {
    noteName(value);
    return value;
  });
}

/**
 * @param {() => boolean} listener Called when a name that the page may show gains or loses its
 *   mask. It returns true if it redraws all the page's names. If none does, the page is reloaded.
 * @param {AbortSignal} [signal]
 */
export function onBlocksChanged(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener), { once: true });
}

/** @param {string[]} ids Everyone whom the player has blocked. */
export function setBlocked(ids) {
  const before = blocked;
  blocked = new Set(ids);
  if ([...named].every((id) => before.has(id) === blocked.has(id))) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (![...listeners].map((listener) => listener()).includes(true)) location.reload();
}
