/** Keeps a fetched list of friends or rooms up to date. Notices can be lost, so this also polls. */

import { onCaughtUp, socketState, subscribe } from "../core/socket.js";
import { poll } from "../core/timers.js";
import { isOnScreen, liveMatch, onLiveMatch } from "./live-match.js";
import { currentSearch } from "./queue.js";

/** For a page that shows the list. */
export const POLL_MS = 15000;

/** A match's table shows no lists. */
const isPlaying = () => isOnScreen(liveMatch() ?? "");

/**
 * Calls `refetch` on each notice about friends or rooms, and whenever one may have been missed.
 * @param {() => Promise<void>} refetch
 */
export function refetchOnNotices(refetch) {
  subscribe("friends", ({ statuses }) => statuses || refetch());
  subscribe("room", refetch);
  // A room has just become a game over days.
  subscribe("game", ({ game }) => game.match?.over_days && game.version === 0 && refetch());
  let missed = false;
  onCaughtUp(() => {
    missed = isPlaying();
    if (!missed) refetch();
  });
  onLiveMatch(() => {
    if (!missed || liveMatch()) return;
    missed = false;
    refetch();
  });
}

/** @type {(refetch: () => Promise<void>, everyMs: number, signal?: AbortSignal) => void} */
export function pollBesideSocket(refetch, everyMs, signal) {
  const ask = async () => {
    // The polls of all who wait for a seat would keep a full site full.
    if (currentSearch()?.crowded) return;
    if (!isPlaying() && socketState() !== "ended") await refetch();
  };
  poll(ask, everyMs, signal);
}
