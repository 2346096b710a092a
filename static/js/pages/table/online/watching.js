/** Following a rematch as a watcher, and watching as a guest, who has no socket and so polls. */

import { ApiError, request } from "../../../core/api.js";
import { gamePath } from "../../../core/games.js";
import { serverNow, setServerTime } from "../../../core/socket.js";
import { COMMON } from "../../../strings/common.js";
import { showOut } from "../load-error.js";
import { addClock } from "./clock.js";

const POLL_MS = 1500;
const POLL_FOR_REMATCH_MS = 5000;

/** A watcher of one game may have no right to the next. @param {string} id */
export function watchIfAllowed(id) {
  request("GET /api/games/{game_id}", { path: { game_id: id } }).then(
    () => location.replace(gamePath(id)),
    () => {},
  );
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 * @param {number} [now] The server's time when the game was loaded.
 */
export function goOnline(table, status, now) {
  if (now) setServerTime(now);
  addClock(table, status);
  const poll = async () => {
    try {
      if (!document.hidden) table.receive(await table.transport.load());
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return showOut();
      table.trouble = COMMON.reconnecting;
      table.render();
    }
    const { ended, match } = table.view;
    if (!ended) setTimeout(poll, POLL_MS);
    else if (match?.rematch.game) watchIfAllowed(match.rematch.game);
    else if (serverNow() < (match?.rematch.until ?? 0)) setTimeout(poll, POLL_FOR_REMATCH_MS);
  };
  setTimeout(poll, POLL_MS);
}
