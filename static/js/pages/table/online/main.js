/** Connects the table to the socket. It is loaded only for a match, a tournament, or to watch a game. */

import {
  insist,
  isBanned,
  isBlocked,
  onResync,
  onState,
  send,
  socketState,
  subscribe,
} from "../../../core/socket.js";
import { keepScreenAwake } from "../../../core/wake-lock.js";
import { COMMON, shortName } from "../../../strings/common.js";
import { MATCH } from "../../../strings/match.js";
import { NOTICES } from "../../../strings/session.js";
import { el } from "../../../ui/dom.js";
import { toast } from "../../../ui/overlays.js";
import { showOut } from "../load-error.js";
import { addClock } from "./clock.js";
import { addHosting, mayStartClock } from "./hosting.js";
import { addPeople } from "./people.js";
import { addReactions } from "./reactions.js";
import { addRematch } from "./rematch.js";
import { SocketTransport } from "./transport.js";

/** @import {Table} from "../table.js" */
/** @import {Message, Status} from "../status.js" */

/** @returns {Message | null} */
function connectionNotice() {
  if (isBlocked()) return { text: NOTICES.blocked, tone: "warning" };
  if (socketState() === "closed") return { text: COMMON.reconnecting, tone: "warning" };
  if (socketState() !== "ended") return null;
  if (isBanned()) return { text: NOTICES.banned, tone: "warning" };
  const href = `/signin?next=${encodeURIComponent(location.pathname)}`;
  return {
    text: MATCH.signedOut,
    tone: "warning",
    control: () => el("a", { class: "button primary", href }, MATCH.signIn),
  };
}

/**
 * @param {Table} table
 * @returns {Message | null}
 */
function matchNote({ shown: { match, status, players, turn, round }, away, seats, isOwnTurn }) {
  if (!match || match.over_days || status !== "playing") return null;
  const headToHead = seats.length > 0 && players.length === 2;
  if (!match.started) return { text: headToHead ? MATCH.waiting : MATCH.notStarted };
  if (isOwnTurn && match.timeouts[turn]) return { text: MATCH.shortClock, tone: "warning" };
  // At a large table someone is often away, which matters only on their turn.
  const missing = away.filter(
    (seat) => players.length === 2 || (seat === turn && !players[seat].left),
  );
  if (!missing.length)
    return match.rating_capped && round === 1 ? { text: MATCH.ratingCapped } : null;
  return {
    text: headToHead ? MATCH.opponentAway : MATCH.away(shortName(players[missing[0]].name)),
    tone: "warning",
  };
}

/** @param {Table} table */
function follow(table) {
  const { id } = table.view;
  const { signal } = table;
  /** @type {import("../../../core/socket.js").OnAnswer} */
  const explain = (refused) => {
    if (signal.aborted) return;
    if (refused?.error.code === "not_found" && !table.seats.length) showOut();
    else if (refused?.error.code === "not_found") table.refresh();
    else if (refused) toast(refused.error.message);
  };
  const showTaps = () => {
    const { taps, view } = table;
    if (!view.match || !table.isOwnTurn || taps?.version !== view.version) return;
    send({ type: "hold", game: id, ...taps });
  };
  const isAwaited = () => {
    const { match, ended } = table.view;
    return !signal.aborted && table.isPlaying && match?.started === false && !ended;
  };
  table.on("tap", showTaps);
  onResync(() => {
    insist({ type: "arrive" }, isAwaited);
    send({ type: "watch", game: id }, explain);
    showTaps();
  }, signal);
  onState(() => table.render(), signal);

  subscribe(
    "game",
    (update) => {
      if (update.game.id !== id) return;
      // Skipped moves are fetched, so that they still play out and are marked on the sheet.
      const skipped = update.game.version - update.moves.length > table.view.version;
      if (skipped)
        table.transport
          .load()
          .catch(() => update)
          .then((whole) => table.receive(whole));
      else table.receive(update);
    },
    signal,
  );
  subscribe(
    "hold",
    ({ game, version, seat, held }) => {
      // Taps that the player made through a script are ignored, as one could undo a newer tap.
      if (game !== id || table.seats.includes(seat) || version !== table.view.version) return;
      table.taps = { version, held };
      table.render();
    },
    signal,
  );
  subscribe(
    "presence",
    ({ game, online }) => {
      if (game !== id || table.view.match?.over_days) return;
      table.away = [...online.keys()].filter(
        (seat) => !online[seat] && !table.seats.includes(seat),
      );
      table.render();
    },
    signal,
  );
  // Errors with no id: a watcher has lost access, say. One with a live game only means a late tap.
  subscribe(
    "error",
    (refused) => {
      const { game_id: about = id, tournament_id: tournament } = refused.error;
      if (about === id && !tournament && refused.game?.status !== "playing") explain(refused);
    },
    signal,
  );
}

/**
 * @param {Table} table
 * @param {Status} status
 */
export function goOnline(table, status) {
  const { id, match } = table.view;
  if (table.seats.length) table.transport = new SocketTransport(id);
  status.add("trouble", connectionNotice, { spoken: true });
  status.add("note", () => (mayStartClock(table) ? null : matchNote(table)), { spoken: true });
  // A phone that locks itself on the opponent's turn loses time.
  const isPlaying = () => table.view.status === "playing" && !match?.over_days;
  table.on("render", keepScreenAwake(isPlaying, table.signal));
  addPeople(table, status);
  if (match) {
    if (!match.over_days) addClock(table, status);
    addHosting(table, status);
    addReactions(table, status);
    addRematch(table, status);
  }
  follow(table);
}
