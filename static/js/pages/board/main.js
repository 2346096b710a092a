/** A tournament's big screen: it follows the tournament, and then each of its successors. */

import { tournamentPath } from "../../core/games.js";
import { socketState } from "../../core/socket.js";
import { every, later } from "../../core/timers.js";
import { keepScreenAwake } from "../../core/wake-lock.js";
import { followTournament, POLL_MS } from "../../tournaments/following.js";
import { find } from "../../ui/dom.js";
import { render } from "../../ui/markup.js";
import { secondsLeft } from "./clock.js";
import { addControls } from "./controls.js";
import { isLinkHidden } from "./link.js";
import { moveRows } from "./motion.js";
import { stageView } from "./stage.js";

/** @import {TournamentBoard} from "@yachtclub/types" */

const TICK_MS = 200;
/** A host who is quick with もう1戦 must not cut the applause short. */
const PODIUM_MS = 12_000;
/** Without a socket, the board is still fresh if the last poll was answered. */
const STALE_AFTER_MS = POLL_MS + 2000;

const stage = find("#stage");
const { tournament = "", site = "" } = stage.dataset;
const drawControls = addControls(find("#controls"), draw);

/** Undefined until it has come, and null if there is none. @type {TournamentBoard | null | undefined} */
let board;
let following = new AbortController();
let heardAt = performance.now();
let podiumUntil = 0;
let drawnTick = "";

const isCutOff = () =>
  board !== null && socketState() !== "open" && performance.now() - heardAt > STALE_AFTER_MS;

function draw() {
  render(stageView(board, { site, linkHidden: isLinkHidden(), cutOff: isCutOff() }), stage);
  drawControls(board);
}

function tick() {
  const now = `${board && secondsLeft(board)} ${isCutOff()}`;
  if (now !== drawnTick) draw();
  drawnTick = now;
}

/** @param {TournamentBoard | null} latest */
function show(latest) {
  heardAt = performance.now();
  if (board?.status === "playing" && latest?.status === "finished" && !latest.called_off)
    podiumUntil = heardAt + PODIUM_MS;
  board = latest;
  moveRows(stage, draw);
  const next = latest?.next;
  if (next) later(() => moveOn(next), podiumUntil - heardAt, following.signal);
}

/** @param {string} id */
function follow(id) {
  following.abort();
  following = new AbortController();
  followTournament(id, following.signal, (followed) => show(followed?.board ?? null));
}

/** A page load would leave the full screen. @param {string} id */
function moveOn(id) {
  history.replaceState(null, "", `${tournamentPath(id)}/board${location.search}`);
  follow(id);
}

draw();
follow(tournament);
every(tick, TICK_MS);
keepScreenAwake(() => true)();
