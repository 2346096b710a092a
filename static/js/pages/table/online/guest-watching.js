/** Watching by a watch link without signing in. A guest has no socket, so the page asks in turn. */

import { ApiError } from "../../../core/api.js";
import { gamePath } from "../../../core/games.js";
import { serverNow, setServerTime } from "../../../core/socket.js";
import { COMMON } from "../../../strings/common.js";
import { showOut } from "../load-error.js";
import { addClock } from "./clock.js";

const POLL_MS = 1500;
const POLL_FOR_REMATCH_MS = 5000;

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
    else if (match?.rematch.game && match.watch_link)
      location.replace(gamePath(match.rematch.game));
    else if (serverNow() < (match?.rematch.until ?? 0)) setTimeout(poll, POLL_FOR_REMATCH_MS);
  };
  setTimeout(poll, POLL_MS);
}
