/** The players' names that this page has met, so that it can find them again in a sentence. */

import { boot } from "./boot.js";

/** @type {Set<string>} */
export const knownNames = new Set(boot.user ? [boot.user.name] : []);

/** A reply's names are noted as it is read. This is for those from storage. @param {string[]} names */
export function noteNames(names) {
  for (const name of names) knownNames.add(name);
}
