/** The one countdown that a board has at a time: to the start, a round's end or a break's. */

import { serverNow } from "../../core/server-time.js";

/** Null if nothing is counting down. @param {import("@yachtclub/types").TournamentBoard} board */
export function secondsLeft({ phase, starts_at, deadline, next_round_at, paused_with }) {
  const until = phase === "waiting" ? starts_at : (deadline ?? next_round_at);
  const ms = paused_with ?? (until && until - serverNow());
  return ms === null ? null : Math.max(0, Math.ceil(ms / 1000));
}
