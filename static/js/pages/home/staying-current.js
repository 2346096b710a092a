/** A signed-in player's home may stay open for days, so its lists are fetched again when they may be stale. */

import { onState } from "../../core/socket.js";
import { awaited, onAwaited } from "../../session/awaited.js";
import { hasChallenge, showDay } from "./day.js";

/** @param {() => unknown} updateGames */
export function stayCurrent(updateGames) {
  let wasCutOff = false;
  onState((state) => {
    if (state === "open" && wasCutOff) updateGames();
    wasCutOff = state === "closed";
  });
  let unseen = awaited().challenges;
  onAwaited(() => {
    const { challenges } = awaited();
    if (unseen.length > challenges.length || !challenges.every(hasChallenge)) showDay();
    unseen = challenges;
  });
}
