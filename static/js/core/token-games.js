/** Reading a token game from the server, which also puts a finished one in its owner's history. */

import { ApiError, request } from "./api.js";
import { amendGame, forgetGame, notesOf, savedGame, savedGames, tokenOf } from "./saved-games.js";

/**
 * The game as it stands, or as abandoned if it was given up. The reply's token has current names.
 * @param {string} id
 * @param {string} token
 * @param {{retry?: boolean}} [options]
 */
export async function readTokenGame(id, token, { retry = true } = {}) {
  const input = { path: { game_id: id }, body: { token }, retry };
  const reply = await (savedGame(id)?.givenUp
    ? request("POST /api/games/{game_id}/abandon", input)
    : request("POST /api/games/{game_id}/state", input));
  // Another tab may have moved meanwhile.
  if (tokenOf(id) === token) amendGame(id, () => notesOf(reply));
  return reply;
}

/**
 * Sends the server the results that it has yet to archive, and learns the owners of games that were
 * saved without one. What fails is left for the next time.
 */
export async function settleTokenGames() {
  const unsettled = savedGames().filter((game) => game.unarchived || game.owner === undefined);
  const openFirst = unsettled.sort((a, b) => Number(b.summary.open) - Number(a.summary.open));
  for (const { id, token } of openFirst) {
    try {
      if (token && (await readTokenGame(id, token, { retry: false })).archive_pending) return;
    } catch (error) {
      if (!(error instanceof ApiError && [400, 413].includes(error.status))) return;
      // It will never open. The table explains that to someone who tries to continue it.
      if (savedGame(id)?.unarchived) forgetGame(id);
      else amendGame(id, () => ({ owner: null }));
    }
  }
}
