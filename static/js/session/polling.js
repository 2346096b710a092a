/** Keeps a fetched list of friends or rooms up to date. Notices can be lost, so this also polls. */

import { isSearchAt } from "../core/navigation.js";
import { onCaughtUp, socketState, subscribe } from "../core/socket.js";
import { poll } from "../core/timers.js";
import { isOnScreen, liveMatch, onLiveMatch } from "./live-match.js";
import { currentSearch, onSearch } from "./queue.js";

/** For a page that shows the list. */
export const POLL_MS = 15000;

/** A match's table shows no lists. */
const isPlaying = () => isOnScreen(liveMatch() ?? "");

/** Until a search is accepted: the lists of all who wait for a seat would keep a full site full. */
function awaitsSeat() {
  const search = currentSearch();
  return Boolean(search && search.crowded !== false && isSearchAt());
}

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
  const catchUp = () => {
    if (!missed || isPlaying() || awaitsSeat()) return;
    missed = false;
    refetch();
  };
  onCaughtUp(() => {
    missed = true;
    catchUp();
  });
  onLiveMatch(catchUp);
  onSearch(catchUp);
}

/** @type {(refetch: () => Promise<void>, everyMs: number, signal?: AbortSignal) => void} */
export function pollBesideSocket(refetch, everyMs, signal) {
  const ask = async () => {
    if (!isPlaying() && !awaitsSeat() && socketState() !== "ended") await refetch();
  };
  poll(ask, everyMs, signal);
}
