/** The players' names that this page has met, so that it can find them again in a sentence. */

import { boot } from "./boot.js";

/** @type {Set<string>} */
export const knownNames = new Set(boot.user ? [boot.user.name] : []);

/** An account's name is noted as its reply is read. Those typed on one device need this. @param {{name: string}[]} seats */
export function noteNames(seats) {
  for (const { name } of seats) knownNames.add(name);
}
