/** Hands the games that this browser has finished by itself to the server. */

import { ApiError, request } from "../core/api.js";
import { amendGame, notesOf, savedGame } from "../core/saved-games.js";
import { DEVICE } from "../strings/device.js";
import { LINEUP } from "../strings/lineup.js";
import { toast } from "../ui/overlays.js";

/** @import {OnDevice} from "../core/saved-games.js" */

/** The server will never take such a game. */
const FINAL_STATUSES = [400, 409, 413, 422];

/** @type {(id: string, game: OnDevice, owner: string | null) => Promise<import("../core/saved-games.js").Reply>} */
async function put(id, game, owner) {
  const send = (names = game.names) =>
    request("PUT /api/device-games/{game_id}", {
      path: { game_id: id },
      body: { ...game, names, owner },
    });
  // Offline, a name could be checked only roughly. It must not cost the game.
  return send().catch((error) =>
    error instanceof ApiError && error.code.startsWith("name_")
      ? send(game.names.map((_, seat) => LINEUP.defaultName(seat, game.names.length)))
      : Promise.reject(error),
  );
}

/** Its token then serves as any other's. A failure that may pass is thrown. @param {string} id */
export async function sendGame(id) {
  const { device, owner = null } = savedGame(id) ?? {};
  if (!device) return;
  // A score pad may be corrected meanwhile, and is then sent again.
  const isSame = () => savedGame(id)?.device?.moved_at === device.moved_at;
  try {
    const reply = await put(id, device, owner);
    if (isSame()) amendGame(id, () => notesOf(reply));
  } catch (error) {
    const isFinal = error instanceof ApiError && FINAL_STATUSES.includes(error.status);
    if (!isFinal || error.code === "player_changed") throw error;
    if (isSame()) amendGame(id, () => ({ unarchived: false }));
    toast(DEVICE.refused(error.message));
  }
}
