/** Starting a solo game with a finished ranked one as its rival. */

import { gamePath, openStoredGames, startGame } from "../core/games.js";
import { navigate } from "../core/navigation.js";
import { DEALS } from "../strings/deals.js";
import { confirmDialog } from "../ui/overlays.js";

/**
 * A player has one ranked game at a time, so one that has been played in is not given up unasked.
 * @param {string} rival That game's id.
 * @param {string} ruleset
 */
export async function playRival(rival, ruleset) {
  const open = (await openStoredGames()).find((game) => game.ranked && game.ruleset === ruleset);
  if (open?.rival?.id === rival) return navigate(gamePath(open.id));
  if (open?.version && !(await confirmDialog({ ...DEALS.abandonSolo, danger: true }))) return;
  await startGame({ ruleset, mode: "solo", rival }, { abandon: true });
}
