/** What an entrant and the host can do to a tournament. Each is harmless to repeat. */

import { request } from "../../core/api.js";
import { tournamentPath } from "../../core/games.js";
import { navigate } from "../../core/navigation.js";
import { serverNow } from "../../core/server-time.js";
import { HOSTING } from "../../strings/tournaments.js";
import { oneAtATime } from "../../ui/forms.js";
import { confirmDialog } from "../../ui/overlays.js";

/** @import {Reply, TournamentBoard} from "@yachtclub/types" */
/** @import {Followed} from "../../tournaments/following.js" */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(followed: Followed) => void} [learn] Hears each outcome, ahead of the socket.
 */
export function commandsFor(id, signal, learn) {
  const input = { path: { tournament_id: id }, retry: true };
  /** @param {Reply<"GET /api/tournaments/{tournament_id}">} view */
  const show = (view) => learn?.({ board: view, entry: view.entry });
  return {
    enter: oneAtATime(() =>
      request("POST /api/tournaments/{tournament_id}/join", input).then(show),
    ),
    withdraw: oneAtATime(() =>
      request("POST /api/tournaments/{tournament_id}/withdraw", input).then(show),
    ),
    start: oneAtATime(async (/** @type {TournamentBoard} */ { entrants, starts_at: at }) => {
      const warning = at && at > serverNow() ? HOSTING.early(at) : undefined;
      if (await confirmDialog({ ...HOSTING.startQuestion(entrants), warning }))
        show(await request("POST /api/tournaments/{tournament_id}/start", input));
    }),
    closeEntry: oneAtATime((/** @type {boolean} */ closed) =>
      request("PUT /api/tournaments/{tournament_id}/entry", { ...input, body: { closed } }).then(
        show,
      ),
    ),
    pause: oneAtATime((/** @type {boolean} */ paused) =>
      request("PUT /api/tournaments/{tournament_id}/pause", { ...input, body: { paused } }).then(
        show,
      ),
    ),
    callOff: oneAtATime(async () => {
      if (await confirmDialog({ ...HOSTING.callOffQuestion, danger: true }))
        show(await request("POST /api/tournaments/{tournament_id}/call-off", input));
    }),
    again: oneAtATime(async (/** @type {TournamentBoard} */ { called_off: calledOff }) => {
      if (!(await confirmDialog(calledOff ? HOSTING.reopenQuestion : HOSTING.againQuestion)))
        return;
      const next = await request("POST /api/tournaments/{tournament_id}/again", input);
      if (!signal.aborted) navigate(tournamentPath(next.id));
    }),
  };
}
