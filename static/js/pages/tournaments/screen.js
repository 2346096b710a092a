/** The screen at /t/{id}: a tournament, for anyone who has its link. Entrants play at the table. */

import { gamePath, tournamentPath } from "../../core/games.js";
import { navigate } from "../../core/navigation.js";
import { takeEmbedded } from "../../core/openings.js";
import { serverNow } from "../../core/server-time.js";
import { onState } from "../../core/socket.js";
import { every } from "../../core/timers.js";
import { keepScreenAwake } from "../../core/wake-lock.js";
import { pushOffer } from "../../push/offer.js";
import { COMMON } from "../../strings/common.js";
import { TOURNAMENT } from "../../strings/tournaments.js";
import { followTournament } from "../../tournaments/following.js";
import { titleOf } from "../../tournaments/item.js";
import { el, find } from "../../ui/dom.js";
import { render } from "../../ui/markup.js";
import { guard } from "../../ui/tap-guard.js";
import { setTitle } from "../../ui/title.js";
import { celebrate } from "../table/feedback.js";
import { sounds } from "../table/sounds.js";
import { commandsFor } from "./commands.js";
import { tellWhileInView } from "./in-view.js";
import { invitation, loadingView, tournamentView, unknownView } from "./view.js";
import { isSoon } from "./waiting.js";

/** @import {Followed} from "../../tournaments/following.js" */

const TICK_MS = 250;
/** Whoever opens the page later than this has not just been playing or watching. */
const FINALE_MS = 10_000;

/** What decides which controls there are, and where. @param {Followed} followed */
const shapeOf = ({ board, entry }) =>
  String([board.status, board.entry_closed, board.paused_with === null, board.next, entry?.state]);

/** @param {Followed} followed */
const ownLiveGame = ({ board, entry }) =>
  board.status !== "finished" && entry?.state === "entered" && entry.game;

/** @param {Followed} followed */
const hasJustEnded = ({ board }) =>
  board.status === "finished" &&
  !board.called_off &&
  serverNow() - board.deal.closes_at < FINALE_MS;

/**
 * @param {HTMLElement} screen
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function mountTournament(screen, id, signal) {
  const page = el("div", { class: "page bannered", id: "tournament" });
  /** Undefined until it is known, and null if it is not found. @type {Followed | null | undefined} */
  let state;
  /** @type {import("./view.js").Controls} */
  const controls = {
    ...commandsFor(id, signal, learn),
    invitation: invitation(),
    pushOffer: pushOffer("tournament", signal),
    list: "standings",
    show(list) {
      controls.list = list;
      draw();
    },
  };
  const awaitsStart = () => state?.entry?.state === "entered" && isSoon(state.board);
  const updateWakeLock = keepScreenAwake(awaitsStart, signal);

  function draw() {
    if (state) render(tournamentView(state, controls), page);
    else render(state === null ? unknownView() : loadingView(), page);
    updateWakeLock();
  }

  /** @param {Followed | null} followed */
  function learn(followed) {
    if (signal.aborted) return;
    const game = followed && ownLiveGame(followed);
    if (game) return navigate(gamePath(game), { replace: true });
    const next = followed?.board.next;
    // Whoever comes later, or comes Back, has come for this one's result.
    if (next && state && !state.board.next) return navigate(tournamentPath(next));
    const before = state;
    state = followed;
    draw();
    setTitle(`${followed ? titleOf(followed.board) : TOURNAMENT.untitled}｜${COMMON.site}`);
    page.dataset.phase = followed?.board.phase ?? "";
    if (!followed) return;
    if (before && shapeOf(before) !== shapeOf(followed)) guard(page);
    if (hasJustEnded(followed) && before?.board.status !== "finished") {
      celebrate(find(".banner", page), true, signal);
      if (followed.entry?.place) sounds[followed.entry.place.rank > 3 ? "ending" : "fanfare"]();
    }
  }

  screen.append(page);
  draw();
  followTournament(id, signal, learn);
  tellWhileInView(id, signal);
  onState(draw, signal);
  every(() => state && state.board.status !== "finished" && draw(), TICK_MS, signal);
  const embedded = takeEmbedded();
  if (embedded?.board?.id === id) learn(embedded);
}
