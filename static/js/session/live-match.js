/** Tracks the one match that the player is in, and goes to its table when it starts. */

import { boot } from "../core/boot.js";
import { gamePath } from "../core/games.js";
import { navigate, onNavigate, tableAt } from "../core/navigation.js";
import { noteMatch } from "../core/openings.js";
import { savedGame } from "../core/saved-games.js";
import { onCaughtUp, onState, send, subscribe, suspend } from "../core/socket.js";
import { write } from "../core/storage.js";
import { ARRIVAL } from "../strings/session.js";

/** @import {View} from "@yachtclub/types" */

/** These pages queue or join as they load, so Back must not return to them. */
const WAITING_PAGE = /^\/(match$|r\/)/;

const changes = new EventTarget();
const heardOf = new Set();
/** @type {string | null} */
let live = null;
/** The finished match on this page's table, while a rematch is on offer. @type {View | null} */
let rematchOf = null;
let liveHasStarted = false;
let leaving = false;
/** A match that arrives meanwhile was on before this page connected. */
let catchingUp = true;

let isCancelling = () => false;

export const liveMatch = () => live;
/** Whether the live match still waits for its players. */
export const isUnstarted = () => !liveHasStarted;
export const isLeavingForMatch = () => leaving;

/** @param {string} id */
export const isOnScreen = (id) => location.pathname === gamePath(id);

/** @param {() => boolean} cancelling Whether a search is being cancelled, so that no match is wanted. */
export function declineMatchesWhile(cancelling) {
  isCancelling = cancelling;
}

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export function onLiveMatch(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * Goes to the table of a room's match. One over days never becomes the live match.
 * @type {(id: string, overDays?: boolean) => void}
 */
export function enterRoomMatch(id, overDays) {
  if (!overDays) return enterMatch(id);
  if (leaving || isOnScreen(id)) return;
  leaving = true;
  // A lobby would lead here again, so Back must not return to it.
  const isLobby = /^\/(r\/|rooms\?room=)/.test(location.pathname + location.search);
  navigate(gamePath(id), { replace: isLobby });
}

/**
 * Goes to a match's table, once: the socket and a reply may both bring the news.
 * @param {string} id
 */
export function enterMatch(id) {
  if (leaving || isOnScreen(id)) return;
  leaving = true;
  setLive(id);
  // The match's result offers the way back.
  if (isAtAnotherGame()) write("left", { game: tableAt(), match: id });
  goToTable(id, ARRIVAL.match, WAITING_PAGE.test(location.pathname));
}

const isAtAnotherGame = () => Boolean(document.querySelector("#bar:not([hidden])"));

/**
 * @param {string} id
 * @param {{title: string, text: string}} news What a player at another game is told first.
 * @param {boolean} replace Leaves what is shown now out of the history.
 */
export function goToTable(id, news, replace) {
  const go = () => navigate(gamePath(id), { replace });
  if (isAtAnotherGame() && !document.hidden)
    import("./arrival.js").then(({ announce }) => announce(news)).finally(go);
  else go();
}

/** @param {string | null} id */
function setLive(id) {
  live = id;
  changes.dispatchEvent(new Event("change"));
}

/** @param {View} game */
function hasJustStarted(game) {
  if (heardOf.has(game.id)) return false;
  // It may have begun between two pages, or while the host was in a chat app.
  return !catchingUp || (game.round === 1 && !savedGame(game.id));
}

/**
 * Whether this is the rematch of the game on screen, which the table opens by itself.
 * @param {View} game
 */
function isRematch(game) {
  return game.players.every(({ user }) => rematchOf?.players.some((other) => other.user === user));
}

/** @param {{game: View}} message */
function onGame({ game }) {
  const own = game.players.find(({ user }) => user === boot.user?.id);
  if (!game.match || game.match.over_days || !own) return;
  noteMatch(game);
  if (isOnScreen(game.id)) rematchOf = game.match.rematch.wanted.length ? game : null;
  if (
    game.status === "playing" &&
    game.mode === "random" &&
    !game.match.started &&
    isCancelling()
  ) {
    // It cannot start without this player at its table, so leaving is free.
    send({ type: "move", game: game.id, action: { type: "resign" } });
  } else if (game.status === "playing" && !own.left) {
    if (hasJustStarted(game) && !isRematch(game)) enterMatch(game.id);
    const changed = live !== game.id || liveHasStarted !== game.match.started;
    liveHasStarted = game.match.started;
    if (changed) setLive(game.id);
  } else if (live === game.id) {
    setLive(null);
  }
  heardOf.add(game.id);
}

export function followMatches() {
  subscribe("game", onGame);
  onCaughtUp(() => {
    catchingUp = false;
  });
  onNavigate(() => {
    leaving = false;
    rematchOf = null;
  });
  // Forget the match on reconnecting: it may have ended meanwhile, and if not it is sent again.
  onState((state) => state === "open" && live && !leaving && setLive(null));
  // A phone keeps a hidden page's socket open, so a match would start its clock with nobody there.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !live && matchMedia("(pointer: coarse)").matches) suspend();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    leaving = false;
    catchingUp = true;
    setLive(null);
  });
}
