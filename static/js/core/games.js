/** Starting a game, and going to its table. */

import { request } from "./api.js";
import { boot } from "./boot.js";
import { navigate, onNavigate } from "./navigation.js";
import { carryNewGame } from "./openings.js";
import { saveGame, tokenOf } from "./saved-games.js";

/** @import {Mode, NewGame, View} from "@yachtclub/types" */

/** @param {string} id */
export const gamePath = (id) => `/games/${encodeURIComponent(id)}`;

/** @param {string} id */
export const reviewPath = (id) => `${gamePath(id)}/review`;

/** @param {string} id */
export const challengePath = (id) => `/c/${id}`;

/** @param {string} id */
export const tournamentPath = (id) => `/t/${id}`;

/**
 * The page with a deal's results. One that a restored backup lacked has none.
 * @param {Pick<import("@yachtclub/types").Deal, "date" | "challenge" | "tournament">} deal
 */
export function dealPath({ date, challenge, tournament }) {
  if (date) return `/daily/${date}`;
  return challenge ? challengePath(challenge) : tournament && tournamentPath(tournament);
}

/** The id of the tournament that this game is played in, until that ends. @param {View} view */
export const liveTournamentOf = ({ deal }) => (deal?.secret === null ? deal.tournament : null);

/** Whether others can play against it. @param {View} view */
export const canBeRival = (view) =>
  view.ranked && view.ended === "completed" && view.players[0].user !== null;

/**
 * Remembers a game that the server has just returned, and goes to its table.
 * @param {import("./saved-games.js").Reply} reply
 * @param {{replace?: boolean}} [options] `replace` leaves this page out of the history.
 */
export function openGame(reply, { replace = false } = {}) {
  saveGame(reply);
  carryNewGame(reply);
  navigate(gamePath(reply.game.id), { replace });
}

/** @param {string} id A finished game. */
export function fetchResult(id) {
  const input = { path: { game_id: id }, body: { token: tokenOf(id) }, retry: true };
  return request("POST /api/games/{game_id}/result", input);
}

/**
 * The signed-in player's open stored games.
 * @returns {Promise<View[]>}
 */
export async function openStoredGames() {
  return boot.user ? (await request("GET /api/games")).games : [];
}

/**
 * The start that is under way. It outlasts its request, so that a tap while the page unloads starts
 * no second game.
 * @type {Promise<void> | null}
 */
let starting = null;
onNavigate(() => {
  starting = null;
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) starting = null;
});

/**
 * Creates a solo, CPU or same-device game and goes to its table. Throws ApiError.
 * @param {Omit<NewGame, "mode"> & {mode: Mode}} settings The server refuses a match's mode.
 * @param {{replace?: boolean, abandon?: boolean, signal?: AbortSignal}} [options] A new ranked game
 *   would abandon the open one, so without `abandon` that one is continued instead. After `signal`,
 *   the game is no longer wanted.
 */
export function startGame(
  { level, ...settings },
  { replace = false, abandon = false, signal } = {},
) {
  signal?.addEventListener("abort", () => {
    starting = null;
  });
  const start = async () => {
    const mayAbandon =
      settings.mode === "solo" && !settings.practice && settings.ranked !== false && !abandon;
    const open = (mayAbandon ? await openStoredGames() : []).find(
      (game) => game.ranked && game.ruleset === settings.ruleset,
    );
    if (signal?.aborted) return;
    const body = /** @type {NewGame} */ ({ ...settings, level: level ?? undefined });
    const reply = open ? { game: open } : await request("POST /api/games", { body });
    if (!signal?.aborted) openGame(reply, { replace });
  };
  starting ??= start().catch((error) => {
    starting = null;
    throw error;
  });
  return starting;
}
