/** Hands what this device played as a guest to the account that has signed in. */

import { ApiError, request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { gamePath } from "../core/games.js";
import { isSharedDevice } from "../core/identity.js";
import {
  amendGame,
  forgetGame,
  isClaimable,
  isGuestAttempt,
  savedGames,
  saveGame,
} from "../core/saved-games.js";
import { settleGames } from "../device/settling.js";
import { CLAIMS } from "../strings/deals.js";
import { toast } from "../ui/overlays.js";

/** @import {SavedGame} from "../core/saved-games.js" */

/** The server will never take these: a damaged token, or another account's game. */
const FINAL_REFUSALS = ["bad_token", "too_large", "not_finished", "already_claimed", "dice_lost"];

/** Finished games that this page has put in the history, and has yet to tell of. */
let untold = 0;
/** @type {Promise<unknown>} */
let lastRun = Promise.resolve();

/**
 * The reply has no token, so whoever uses this device next can neither open the game nor claim it.
 * @param {SavedGame} game
 */
async function claim({ id, token, summary }) {
  if (!token || summary.version === 0) return forgetGame(id);
  try {
    const input = { path: { game_id: id }, body: { token }, retry: true };
    const reply = await request("POST /api/games/{game_id}/claim", input);
    saveGame(reply);
    if (reply.game.ended) untold++;
  } catch (error) {
    if (!(error instanceof ApiError && FINAL_REFUSALS.includes(error.code))) throw error;
    forgetGame(id);
  }
}

/**
 * Claims the games of one sort, oldest first. Calls take turns, and so do tabs, except on plain
 * http, which has no locks. There, the server still files a game only once.
 * @param {(game: SavedGame) => boolean} wanted
 */
export async function claimGames(wanted) {
  if (!boot.user || !savedGames().some(wanted)) return;
  const claimEach = async () => {
    for (const game of savedGames().filter(wanted).reverse()) await claim(game);
  };
  const run = () => navigator.locks?.request("claims", claimEach) ?? claimEach();
  lastRun = lastRun.then(run, run);
  await lastRun;
}

/** Claims, and says how much. What fails is left for the next page. @param {(game: SavedGame) => boolean} wanted */
async function claimAndTell(wanted) {
  await claimGames(wanted).catch(() => {});
  if (untold) toast(CLAIMS.filed(untold));
  untold = 0;
}

/** Games that one account turns down stay on the device for the next. @param {string} account */
function askWhose(account) {
  const ids = savedGames()
    .filter((game) => isClaimable(game) && !isGuestAttempt(game))
    .filter(({ disowned, summary }) => summary.version > 0 && !disowned.includes(account))
    .map(({ id }) => id);
  if (!ids.length) return;
  const take = () => {
    dismiss();
    return claimAndTell((game) => ids.includes(game.id) && isClaimable(game));
  };
  const leave = () => {
    dismiss();
    for (const id of ids) amendGame(id, ({ disowned }) => ({ disowned: [...disowned, account] }));
  };
  const dismiss = toast(CLAIMS.ask(ids.length), {
    lasting: true,
    choices: [
      [CLAIMS.take, take],
      [CLAIMS.leave, leave],
    ],
  });
}

/**
 * Claims everything, but asks first where the guest may have been someone else. An attempt is
 * claimed regardless, since its dice have been seen on this device.
 */
export async function claimGuestGames() {
  await settleGames();
  if (!boot.user) return;
  const shared = isSharedDevice();
  await claimAndTell(shared ? isGuestAttempt : isClaimable);
  // The question would cover the status line of a game that is being played.
  const isAtPlay = savedGames().some(
    ({ id, summary }) => summary.open && location.pathname === gamePath(id),
  );
  if (shared && !isAtPlay) askWhose(boot.user.id);
}
