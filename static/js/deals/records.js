/** Starting a solo game against the record of a ranked one. */

import { gamePath, openStoredGames, startGame } from "../core/games.js";
import { DEALS } from "../strings/deals.js";
import { confirmDialog } from "../ui/overlays.js";

/**
 * A player has one ranked game at a time, so one that has been played in is not given up unasked.
 * @param {string} rival The record's game.
 * @param {string} ruleset
 */
export async function playRecord(rival, ruleset) {
  const open = (await openStoredGames()).find((game) => game.ranked && game.ruleset === ruleset);
  if (open?.rival?.id === rival) return location.assign(gamePath(open.id));
  if (open?.version && !(await confirmDialog({ ...DEALS.abandonSolo, danger: true }))) return;
  await startGame({ ruleset, mode: "solo", rival }, { abandon: true });
}
