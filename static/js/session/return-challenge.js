/** A return challenge: new dice on the same terms, for two who have both completed a challenge. */

import { request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { challengePath } from "../core/games.js";
import { ownRooms } from "./friends.js";

/** @import {Challenge} from "@yachtclub/types" */

/**
 * Those whom the player can send one. First comes whoever is just ahead, or else just behind.
 * @param {Challenge} challenge
 */
export async function returnRivals({ standings, maker }) {
  const place = standings.findIndex(({ user }) => user === boot.user?.id);
  if (place < 0 || standings.length < 2) return [];
  const { friends } = await ownRooms();
  const known = [maker?.id, ...friends.map(({ id }) => id)];
  return [...standings.slice(0, place).reverse(), ...standings.slice(place + 1)].filter(
    ({ user, blocked }) => !blocked && (maker?.id === boot.user?.id || known.includes(user)),
  );
}

/**
 * Sends it and goes to it. If either of the two has sent one already, it is that one.
 * @type {(challenge: string, user: string) => Promise<void>}
 */
export async function sendBack(challenge, user) {
  const input = { path: { challenge_id: challenge }, body: { user }, retry: true };
  const { id } = await request("POST /api/challenges/{challenge_id}/return", input);
  location.assign(challengePath(id));
}
