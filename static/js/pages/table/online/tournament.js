/** What a tournament adds to the table: rounds in step, one clock, and the way on to its result. */

import { tournamentPath } from "../../../core/games.js";
import { navigate } from "../../../core/navigation.js";
import { later } from "../../../core/timers.js";
import { ROUNDS, STANDINGS, TOURNAMENT } from "../../../strings/tournaments.js";
import { followTournament } from "../../../tournaments/following.js";
import { isHost } from "../../../tournaments/item.js";
import { el, find, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { buttonFor, html, iconOf, render } from "../../../ui/markup.js";
import { button } from "../../../ui/widgets.js";
import { commandsFor } from "../../tournaments/commands.js";
import { openEveryone } from "../../tournaments/everyone.js";
import { hostingButtons } from "../../tournaments/hosting.js";
import { sounds } from "../sounds.js";
import { betweenRounds, rankInWords } from "./between-rounds.js";
import { addClock } from "./clock.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @import {Followed} from "../../../tournaments/following.js" */
/** @import {Table} from "../table.js" */
/** @import {Message, Status} from "../status.js" */

const BREAK_MS = 4000;
/** The last score is seen on the sheet before the podium takes its place. */
const LAST_LOOK_MS = 1200;
/** For each entrant. A whole hall would otherwise ask for its results in the same instant. */
const SPREAD_MS = 8;

/** @type {(table: Table, board?: TournamentBoard) => import("./clock.js").Running | null} */
function roundClock({ view }, board) {
  if (board?.phase !== "round" && board?.phase !== "break") return null;
  const isOpen = board.phase === "round";
  const isOwn = isOpen && !view.ended && view.round === board.round;
  return {
    // A round that is being closed has no deadline any more.
    deadline: board.deadline ?? board.next_round_at ?? 0,
    pausedWith: board.paused_with,
    whole: isOpen ? board.round_ms : BREAK_MS,
    isOwn,
    calm: !isOwn || board.paused_with !== null,
  };
}

/** How many of the latest turns the server finished, until the player rolls again. @param {Table} table */
function turnsPlayedFor({ moves, shown }) {
  const scores = moves.slice(0, shown.version).filter(({ type }) => type === "score");
  return shown.dice ? 0 : scores.length - 1 - scores.findLastIndex(({ by }) => by !== "timeout");
}

/** @type {(table: Table, board?: TournamentBoard) => string} */
function waitText({ shown, isWaiting }, board) {
  if (shown.ended) return shown.ended === "completed" ? ROUNDS.waitForEnd : ROUNDS.over;
  if (!isWaiting) return "";
  if (!board || board.status === "waiting") return ROUNDS.sameDice;
  return board.phase === "break" ? ROUNDS.nextSoon : ROUNDS.waitForOthers;
}

/**
 * @param {Table} table
 * @param {Status} status
 * @param {string} id The tournament's.
 */
export function addTournament(table, status, id) {
  const { signal } = table;
  /** @type {Followed | undefined} */
  let state;
  let isOver = false;
  let isLeaving = false;
  // It goes by the socket alone, or the tournament's page might know less, and send the player back.
  const commands = commandsFor(id, signal);
  const panel = el("div", { class: "between-rounds", hidden: true });
  const rank = el("span", { class: "plate-rank" });
  const menu = el("div", { class: "stack table-hosting" });

  /** @param {Followed | null} followed */
  function learn(followed) {
    if (!followed) return navigate(tournamentPath(id), { replace: true });
    const [before, { board }] = [state?.board, followed];
    state = followed;
    table.openRound = Math.max(table.openRound, board.round ?? board.rounds_closed);
    isOver = board.status === "finished";
    // The message with the server's moves may have been lost.
    const isBehind = table.view.round <= board.rounds_closed || isOver;
    if (isBehind && !table.view.ended) table.refresh();
    if (before && board.rounds_closed > before.rounds_closed) status.say(rankInWords(followed));
    if (before && board.round && board.round !== before.round) {
      status.say(ROUNDS.opened(board.round));
      sounds.yourTurn();
    }
    table.render();
  }

  /** @returns {Message | null} */
  function message() {
    const board = state?.board;
    const isIdle = table.isWaiting || table.shown.ended;
    if (board && board.paused_with !== null) {
      if (!isHost(board)) return { text: isIdle ? ROUNDS.pausedByHost : ROUNDS.pausedButOpen };
      const control = () =>
        button([icon("play"), ROUNDS.resume], () => commands.pause(false), "primary");
      return { text: ROUNDS.pausedByYou, control };
    }
    const missed = turnsPlayedFor(table);
    if (missed) return { text: ROUNDS.playedFor(missed), tone: "warning" };
    const text = waitText(table, board);
    return text ? { text } : null;
  }

  /** The tournament's page shows the end, and lets whoever is out watch. */
  function leaveIfDone() {
    const isOut = table.view.ended && state?.entry && state.entry.state !== "entered";
    if (isLeaving || !(isOver || isOut) || table.playback.busy) return;
    isLeaving = true;
    const look = table.view.ended === "completed" ? LAST_LOOK_MS : 0;
    const spread = isOver ? Math.random() * (state?.board.entrants ?? 0) * SPREAD_MS : 0;
    later(() => navigate(tournamentPath(id), { replace: true }), look + spread, signal);
  }

  function draw() {
    const [board, place] = [state?.board, state?.entry?.place];
    panel.hidden = !(table.isWaiting || table.shown.ended);
    render(betweenRounds(table.shown, state), panel);
    setText(rank, place && board?.rounds_closed ? TOURNAMENT.rank(place.rank) : "");
    const standings = buttonFor([iconOf("trophy"), STANDINGS.title], () => openEveryone(id));
    render(html`${board && isHost(board) ? hostingButtons(board, commands) : standings}`, menu);
    leaveIfDone();
  }

  table.openRound = table.view.round - (table.view.dice || table.view.ended ? 0 : 1);
  find("#tray").after(panel);
  find(".plate-total").before(rank);
  // What is chosen there shows at the table.
  menu.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".button")) menu.closest("dialog")?.close();
  });
  table.menuItems.push(() => menu);
  status.add("match", message, { spoken: true });
  addClock(table, status, () => roundClock(table, state?.board));
  table.on("render", draw);
  followTournament(id, signal, learn);
  import("../../tournaments/screen.js").catch(() => {});
}
