/** The rematch, on a match's result: offering, withdrawing and accepting one. */

import { isLarge } from "../../../board/seats.js";
import { request } from "../../../core/api.js";
import { hasBlocked } from "../../../core/blocks.js";
import { gamePath } from "../../../core/games.js";
import { navigate } from "../../../core/navigation.js";
import { serverNow } from "../../../core/server-time.js";
import { onLeaving, send } from "../../../core/socket.js";
import { later } from "../../../core/timers.js";
import { shortName } from "../../../strings/common.js";
import { MATCH } from "../../../strings/match.js";
import { NOT_SENT } from "../../../strings/session.js";
import { buttonFor, html, linkTo, only } from "../../../ui/markup.js";
import { button } from "../../../ui/widgets.js";
import { sendOrTell } from "./sending.js";

/** The second tap of a double tap must not withdraw what the first one offered. */
const DOUBLE_TAP_MS = 600;
/** At a large table, the others get this long to answer before anyone can start without them. */
const WAIT_FOR_OTHERS_MS = 8000;

/** A watcher of one game may have no right to the next. @type {(id: string, signal: AbortSignal) => void} */
function watchIfAllowed(id, signal) {
  request("GET /api/games/{game_id}", { path: { game_id: id } }).then(
    () => signal.aborted || navigate(gamePath(id), { replace: true }),
    () => {},
  );
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 */
export function addRematch(table, status) {
  const { id, mode, ruleset, match: opening } = table.view;
  const { signal } = table;
  const [seat] = table.seats;
  const wanted = () => table.view.match?.rematch.wanted ?? [];

  // An old game opened from the history links to its rematch, but does not go there by itself. Nor
  // does the page of a player who is not in it.
  let nextGame = opening?.rematch.game;
  table.on("update", ({ game }) => {
    if (nextGame || !game.match?.rematch.game) return;
    nextGame = game.match.rematch.game;
    if (seat === undefined) watchIfAllowed(nextGame, signal);
    else if (wanted().includes(seat)) navigate(gamePath(nextGame), { replace: true });
  });
  if (seat === undefined) return;

  const ask = (/** @type {{want: boolean, now?: boolean}} */ terms) =>
    sendOrTell({ type: "rematch", game: id, ...terms }, NOT_SENT.command, signal);
  const timeLeft = () => (table.view.match?.rematch.until ?? 0) - serverNow();
  const large = isLarge(table.view);
  const overDays = opening?.over_days;
  const asked = { text: overDays ? MATCH.rematchStands : MATCH.rematchAsked };
  const possible = () =>
    timeLeft() > 0 &&
    (large || table.view.players.every(({ user, cpu }) => cpu || (user && !hasBlocked(user))));
  let tappedAt = -DOUBLE_TAP_MS;
  const offer = (/** @type {MouseEvent} */ { timeStamp }) => {
    if (timeStamp - tappedAt < DOUBLE_TAP_MS) return;
    tappedAt = timeStamp;
    later(() => table.render(), WAIT_FOR_OTHERS_MS + 100, signal);
    if (nextGame) navigate(gamePath(nextGame));
    else ask({ want: !wanted().includes(seat) });
  };
  // Withdraw a live offer on leaving, or its acceptance would pull the player out of another page.
  const withdraw = () => {
    if (!overDays && tappedAt > 0 && !nextGame && wanted().includes(seat))
      send({ type: "rematch", game: id, want: false }, () => {});
  };
  onLeaving(withdraw, signal);
  signal.addEventListener("abort", withdraw, { once: true });

  const label = () => {
    if (nextGame) return wanted().includes(seat) ? MATCH.nextGame : MATCH.watchNext;
    if (wanted().includes(seat)) return MATCH.withdrawRematch;
    return wanted().length && !large ? MATCH.acceptRematch : MATCH.rematch;
  };

  /** @returns {import("../status.js").Message | null} */
  const whoWants = () => {
    if (!wanted().length) return null;
    const { players } = table.view;
    if (!wanted().includes(seat))
      return { text: MATCH.someWantRematch(wanted().length), tone: "tip" };
    const hasCpu = players.some(({ cpu }) => cpu);
    const othersStay = players.some(
      ({ user, left }, other) =>
        user && !left && !wanted().includes(other) && !table.away.includes(other),
    );
    const enough = wanted().length > 1 || (hasCpu && !othersStay);
    const waited = (overDays && tappedAt < 0) || performance.now() - tappedAt > WAIT_FOR_OTHERS_MS;
    if (!enough || (othersStay && (players[seat].left || !waited))) return asked;
    const start = () => ask({ want: true, now: true });
    const control = () => button(MATCH.startRematch, start, "primary");
    return { text: MATCH.rematchSoFar(wanted().length, hasCpu), control };
  };

  status.add(
    "match",
    () => {
      if (nextGame || !table.shown.ended || !table.shown.match?.started || !possible()) return null;
      if (large) return whoWants();
      if (table.away.length) return { text: MATCH.opponentLeft };
      if (!wanted().length) return null;
      if (wanted().includes(seat)) return asked;
      return {
        text: MATCH.wantsRematch(shortName(table.view.players[1 - seat].name)),
        tone: "tip",
      };
    },
    { spoken: true },
  );
  table.afterMatch = () => {
    // An opponent who never came to this table would not see an offer made at it.
    const canOffer = nextGame || (table.shown.match?.started && possible());
    const nobodyToAsk = mode === "random" && !nextGame && table.away.length > 0;
    const look = (/** @type {boolean} */ isMain) => (isMain ? "primary" : "");
    const search = linkTo(
      MATCH.newOpponent,
      `/match?ruleset=${ruleset}`,
      look(!canOffer || nobodyToAsk),
    );
    const again = canOffer
      ? buttonFor(label(), offer, look(!nobodyToAsk))
      : linkTo(MATCH.inviteFriend, "/friends", look(mode !== "random"));
    return html`${only(mode === "random", search)}${again}`;
  };

  let awaitsExpiry = false;
  table.on("render", () => {
    if (awaitsExpiry || !table.shown.ended) return;
    awaitsExpiry = true;
    later(() => table.render(), timeLeft() + 100, signal);
  });
  document.addEventListener("visibilitychange", () => table.render(), { signal });
}
