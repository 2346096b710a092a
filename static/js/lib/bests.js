/** A guest's best solo totals. They live on this device alone and are never ranked. */

import { read, write } from "./storage.js";

/**
 * @param {string} ruleset
 * @returns {{total: number, game: string} | null}
 */
export function deviceBest(ruleset) {
  const best = read("bests")[ruleset];
  return Number.isInteger(best?.total) ? best : null;
}

/** @param {import("./types.js").View} view */
export const isGuestSolo = (view) => view.mode === "solo" && !view.practice && !view.ranked;

/** @param {import("./types.js").View} view Any view of a game played here. */
export function noteBest(view) {
  const { total } = view.players[0];
  if (!isGuestSolo(view) || view.ended !== "completed") return;
  if (total <= (deviceBest(view.ruleset)?.total ?? -1)) return;
  write("bests", { ...read("bests"), [view.ruleset]: { total, game: view.id } });
}
