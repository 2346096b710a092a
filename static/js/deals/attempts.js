/**
 * A player's one game of a deal. A guest's is a token game on this device, which is also where their
 * streak comes from. On signing in, the account claims them all.
 */

import { ApiError, request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { fetchResult, gamePath, openGame } from "../core/games.js";
import { navigate } from "../core/navigation.js";
import { isGuestAttempt, savedGames } from "../core/saved-games.js";
import { serverNow } from "../core/server-time.js";
import { claimGames } from "./claims.js";
import { streakOf } from "./streak.js";

/** @import {Attempt, Day} from "@yachtclub/types" */
/** @import {SavedGame} from "../core/saved-games.js" */

const guestGames = () => savedGames().filter(isGuestAttempt);

/**
 * @param {SavedGame} game
 * @returns {Attempt}
 */
function asAttempt({ id, summary: { open, ended, totals, deal } }) {
  const completed = ended === "completed";
  const playing = open && serverNow() < Number(deal?.revealed_by);
  const status = completed ? "completed" : playing ? "playing" : "given_up";
  return { game: id, status, listed: false, score: completed ? totals[0] : null, loss: null };
}

/**
 * This device's attempts as a guest.
 * @param {"id" | "date"} key Which field of the deal names each.
 */
export function guestAttempts(key) {
  return new Map(guestGames().map((game) => [game.summary.deal?.[key], asAttempt(game)]));
}

/**
 * What the coach found in a completed attempt; null if it was lost with the site's key.
 * @param {Attempt} attempt
 */
export async function fetchFigures({ game }) {
  try {
    return (await fetchResult(game)).players[0];
  } catch (error) {
    if (error instanceof ApiError && ["dice_lost", "bad_token"].includes(error.code)) return null;
    throw error;
  }
}

/** Resolves once the signed-in player has every attempt that this device made as a guest. */
export const claimAttempts = () => claimGames(isGuestAttempt);

/**
 * A day as its player sees it, whether they are signed in or a guest.
 * @param {string} [date] Today by default.
 * @returns {Promise<Day>}
 */
export async function fetchDay(date = "") {
  await claimAttempts();
  const day = await request("GET /api/daily", { query: { date } });
  if (boot.user) return day;
  const byDate = guestAttempts("date");
  const streakOn = (/** @type {string} */ last) => streakOf((on) => byDate.get(on)?.status, last);
  const late = [...byDate].find(
    ([date, { status }]) => date && date < day.today && status === "playing",
  );
  const attempt = guestAttempts("id").get(day.deal.id) ?? null;
  const streaks = { streak: streakOn(day.today), streak_then: streakOn(day.date) };
  return { ...day, attempt, ...streaks, unfinished: late?.[1].game ?? null };
}

/**
 * Goes to the player's game of a deal, which is new unless they have one. Practice is always new.
 * @param {string} dealId
 * @param {{rival?: string, practice?: boolean, replace?: boolean}} terms
 */
export async function playDeal(dealId, { rival, practice = false, replace = false }) {
  // Claiming comes first, or a game as a guest would be a way to scout the dice.
  await claimAttempts();
  const earlier = () => !practice && guestAttempts("id").get(dealId);
  const input = { path: { deal_id: dealId }, body: { rival, practice }, retry: true };
  const reply = earlier() ? null : await request("POST /api/deals/{deal_id}/games", input);
  // Another tab may have started it meanwhile.
  const own = earlier();
  if (own) navigate(gamePath(own.game));
  else if (reply) openGame(reply, { replace });
}
