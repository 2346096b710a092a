/** Which seats belong to the person at this browser, and the order in which seats are drawn. */

import { boot } from "../core/boot.js";

/**
 * The seats from left to right: `first`, then the others. Colours follow this order too, so a
 * player always finds themselves in the same place.
 * @param {import("@yachtclub/types").View} view
 * @param {number} first
 */
export function seatOrder(view, first) {
  return view.players.map((_, side) => (first + side) % view.players.length);
}

/** Three seats or more. @param {Pick<import("@yachtclub/types").View, "players">} view */
export const isLarge = ({ players }) => players.length > 2;

/**
 * The seat on the left. A family at one device keeps its order of play.
 * @param {import("@yachtclub/types").View} view
 * @param {number[]} own
 */
export const firstSeat = (view, own) => (view.mode === "local" ? 0 : (own[0] ?? 0));

/**
 * A solo view with a recorded rival as its second column, for drawing only.
 * @param {import("@yachtclub/types").View} view
 * @param {import("@yachtclub/types").Rival | null} rival
 */
export const withRival = (view, rival) =>
  rival
    ? { ...view, rival, players: [...view.players, { ...rival, ending: null, leaving: null }] }
    : view;

/**
 * The seats that the person at this browser plays; none for a watcher.
 * @param {import("@yachtclub/types").View} view
 * @param {boolean} hasToken Whether this browser holds the game's token.
 */
export function ownSeats({ mode, players, ranked, match, deal, practice }, hasToken) {
  const seats = [...players.keys()];
  // Only its owner can read a game that was played in a token, even if they were a guest then.
  const isPrivate = hasToken || practice || !(ranked || match || deal);
  if (isPrivate) return mode === "local" ? seats.filter((seat) => !players[seat].cpu) : [0];
  return seats.filter((seat) => players[seat].user === boot.user?.id);
}
