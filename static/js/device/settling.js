/** Brings the server up to date with the games that have ended in this browser. */

import { isOwn } from "../core/identity.js";
import { isUnsent, savedGames } from "../core/saved-games.js";
import { coalesced } from "../core/timers.js";
import { settleTokenGames } from "../core/token-games.js";

/** What fails is left for the next time, and another player's games for when they are back. */
export const settleGames = coalesced(async () => {
  try {
    for (const { id } of savedGames().filter(isUnsent).filter(isOwn).reverse())
      await (await import("./sending.js")).sendGame(id);
  } catch {
    return;
  }
  await settleTokenGames();
});
