/** Following a rematch as a watcher, and watching as a guest, who has no socket and so polls. */

import { ApiError, request } from "../../../core/api.js";
import { gamePath } from "../../../core/games.js";
import { navigate } from "../../../core/navigation.js";
import { serverNow } from "../../../core/server-time.js";
import { poll } from "../../../core/timers.js";
import { COMMON } from "../../../strings/common.js";
import { showOut } from "../load-error.js";
import { addClock } from "./clock.js";

const POLL_MS = 1500;
const POLL_FOR_REMATCH_MS = 5000;

/** A watcher of one game may have no right to the next. @type {(id: string, signal: AbortSignal) => void} */
export function watchIfAllowed(id, signal) {
  request("GET /api/games/{game_id}", { path: { game_id: id } }).then(
    () => signal.aborted || navigate(gamePath(id), { replace: true }),
    () => {},
  );
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 */
export function goOnline(table, status) {
  addClock(table, status);
  let over = false;
  let askedAt = 0;
  const ask = async () => {
    if (over || (table.view.ended && Date.now() - askedAt < POLL_FOR_REMATCH_MS)) return;
    askedAt = Date.now();
    try {
      table.receive(await table.transport.load());
    } catch (error) {
      over = error instanceof ApiError && error.status === 404;
      if (over) return void (table.signal.aborted || showOut());
      table.trouble = COMMON.reconnecting;
      table.render();
    }
    const { ended, match } = table.view;
    if (match?.rematch.game) watchIfAllowed(match.rematch.game, table.signal);
    over = Boolean(ended && (match?.rematch.game || serverNow() >= (match?.rematch.until ?? 0)));
  };
  poll(ask, POLL_MS, table.signal);
}
