/** Starting a game, and going to its table. */

import { post } from "./api.js";
import { saveGame } from "./saved-games.js";

/** @import {Level, View} from "./types.js" */

/**
 * @typedef {object} NewGame
 * @property {string} ruleset
 * @property {string} mode
 * @property {Level | null} [level]
 * @property {string[]} [players]
 * @property {boolean} [practice]
 */

/** @param {string} id */
export const gamePath = (id) => `/games/${encodeURIComponent(id)}`;

/**
 * Remembers a game that the server has just returned, and goes to its table.
 * @param {{game: View, token?: string | null}} reply
 * @param {{replace?: boolean}} [options] `replace` leaves this page out of the history.
 */
export function openGame({ game, token = null }, { replace = false } = {}) {
  saveGame(game, token);
  location[replace ? "replace" : "assign"](gamePath(game.id));
}

/**
 * Creates a solo, CPU or same-device game and goes to its table. Throws ApiError.
 * @param {NewGame} settings
 * @param {{replace?: boolean}} [options]
 */
export async function startGame({ level, ...settings }, options) {
  openGame(await post("/api/games", { ...settings, level: level ?? undefined }), options);
}
