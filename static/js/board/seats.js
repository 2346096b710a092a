/**
 * The seats from left to right: `first`, then the others. Colours follow this order too, so a
 * player always finds themselves in the same place.
 * @param {import("../lib/types.js").View} view
 * @param {number} first
 */
export function seatOrder(view, first) {
  return view.players.map((_, side) => (first + side) % view.players.length);
}
