/**
 * The tab's one connection: to /ws, or for a guest to the read-only /ws/read. It opens on the first
 * subscription, and keeps itself alive.
 */

import { request } from "./api.js";
import { parseMasked } from "./blocks.js";
import { boot } from "./boot.js";
import { checkPlayer, pagePlayer } from "./identity.js";
import { onNavigate, tableAt } from "./navigation.js";
import { setServerTime } from "./server-time.js";

/** @import {ClientMessage, MessageOf, ServerMessage} from "@yachtclub/types" */

/** @typedef {(refused: MessageOf<"error"> | null) => void} OnAnswer Given null on success. */
/** @typedef {"connecting" | "open" | "closed" | "ended"} SocketState `ended`: signed out, for good. */

const PATH = boot.user ? "/ws" : "/ws/read";
const PING_AFTER_MS = 4000;
const ANSWER_WITHIN_MS = 4000;
const ANSWER_ON_WAKING_MS = 1500;
const OPEN_WITHIN_MS = 8000;
/** A page cannot see why a handshake was refused, but a full site keeps it waiting this long first. */
const FULL_SITE_WAIT_MS = 6000;
const BACKOFF_MS = { first: 250, max: 4000, restarting: 1000, overLimit: 15000 };
const RESEND_AFTER_MS = 2000;
const RESTART_WITHIN_MS = 15000;
const RESTARTING = 1012;
const SESSION_ENDED = 4401;
const OVER_LIMIT = 4429;
const FAILURES_BETWEEN_SESSION_CHECKS = 4;

const messages = new EventTarget();
const changes = new EventTarget();
/** Who waits for the answer to each command, by its id. @type {Map<unknown, OnAnswer>} */
const waiting = new Map();
let lastId = 0;
/** @type {WebSocket | null} */
let connection = null;
/** @type {SocketState} */
let state = "connecting";
let started = false;
let banned = false;
let failures = 0;
/** Whether the latest attempt got as far as opening. */
let opened = false;
/** Since a socket last opened: `suspected` once a request has worked, `blocked` if one then failed. */
let passage = /** @type {"clear" | "suspected" | "blocked"} */ ("clear");
/** The table that the server takes this page to show. @type {string | null} */
let toldTable = null;
/** Whether the table counts as shown only while its tab is. */
let tableNeedsLooking = false;
/** Whether the server has yet to answer the ping that followed a connection or a waking. */
let catchingUp = true;
/** Until when a server that said that it restarts is spared requests. */
let restartingUntil = 0;
/** Until when a full site is spared pings, unless the page has something else to say. */
let quietUntil = 0;
let pingTimer = 0;
let silenceTimer = 0;
let retryTimer = 0;

export const socketState = () => state;

/** Why the state is `ended`, if it is not a plain sign-out. */
export const isBanned = () => banned;

/** Requests get through and sockets do not, as behind some proxies. */
export const isBlocked = () => passage === "blocked";

/** How many more milliseconds to wait for the socket to come back, before trying a request. */
export const restartPatience = () => Math.max(0, restartingUntil - performance.now());

/**
 * Sends a command now or not at all: one kept for later would be stale.
 * @param {ClientMessage} command
 * @param {OnAnswer} [onAnswer] Hears this command's success or error, which no subscriber then
 *   does. It is never called if the connection is lost first.
 * @returns {boolean} Whether the socket was open.
 */
export function send(command, onAnswer) {
  if (connection?.readyState !== WebSocket.OPEN) return false;
  const id = onAnswer && ++lastId;
  if (onAnswer) waiting.set(id, onAnswer);
  connection.send(JSON.stringify({ ...command, id }));
  quietUntil = 0;
  return true;
}

/**
 * Sends a command that is harmless to repeat, and again after a passing refusal.
 * @param {ClientMessage} command
 * @param {() => boolean} isWanted
 */
export function insist(command, isWanted) {
  if (!isWanted()) return;
  send(command, (refused) => {
    const passing = refused?.error.retryable || refused?.error.code === "rate_limited";
    if (passing) setTimeout(() => insist(command, isWanted), RESEND_AFTER_MS);
  });
}

/**
 * Calls `listener` with each message of this type. Here and below, `signal` ends the listening.
 * @template {ServerMessage["type"]} Type
 * @param {Type} type
 * @param {(message: MessageOf<Type>) => void} listener
 * @param {AbortSignal} [signal]
 */
export const subscribe = (type, listener, signal) => listen(messages, type, listener, signal);

/** @type {(listener: (state: SocketState) => void, signal?: AbortSignal) => void} */
export const onState = (listener, signal) => listen(changes, "state", listener, signal);

/** @typedef {(listener: () => void, signal?: AbortSignal) => void} OnEvent */

/**
 * Calls `listener` whenever something may have been missed: now if the socket is open, after each
 * connection, and when the tab or the network returns. Watch or queue here.
 * @type {OnEvent}
 */
export function onResync(listener, signal) {
  if (state === "open") listener();
  listen(changes, "resync", listener, signal);
}

/** Follows each resync, once the server has sent the player's live match, if any. @type {OnEvent} */
export const onCaughtUp = (listener, signal) => listen(changes, "caught up", listener, signal);

/** Calls `listener` as the page is left, while it can still send. @type {OnEvent} */
export const onLeaving = (listener, signal) => listen(changes, "leaving", listener, signal);

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {(detail: any) => void} listener
 * @param {AbortSignal} [signal]
 */
function listen(target, type, listener, signal) {
  const relay = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
  target.addEventListener(type, relay, { signal });
  if (!started) start();
}

const shownTable = () => (tableNeedsLooking && document.hidden ? "" : tableAt());

/** For a table that wants pushes while it is hidden: none is sent about a shown one. @param {AbortSignal} signal */
export function showTableOnlyInView(signal) {
  tableNeedsLooking = true;
  signal.addEventListener("abort", () => {
    tableNeedsLooking = false;
  });
  document.addEventListener("visibilitychange", tellTable, { signal });
  tellTable();
}

function tellTable() {
  const table = shownTable();
  if (table === toldTable || connection?.readyState !== WebSocket.OPEN) return;
  toldTable = table;
  insist({ type: "show", game: table || null }, () => table === toldTable);
}

function resync() {
  catchingUp = true;
  changes.dispatchEvent(new Event("resync"));
}

function start() {
  started = true;
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  onNavigate(tellTable);
  addEventListener("online", wake);
  addEventListener("offline", () => ping(ANSWER_ON_WAKING_MS));
  addEventListener("pageshow", (event) => event.persisted && wake());
  // A page in the back-forward cache must not hold a seat or a place in the queue.
  addEventListener("pagehide", () => {
    changes.dispatchEvent(new Event("leaving"));
    disconnect();
  });
  connect();
}

/** @param {SocketState} next */
function setState(next) {
  if (state === next) return;
  state = next;
  changes.dispatchEvent(new CustomEvent("state", { detail: next }));
}

function connect() {
  disconnect();
  // A handshake can carry no header of ours, so the subprotocols say whose page this is, and which.
  // A guest's is taken to show no table.
  toldTable = boot.user ? shownTable() : "";
  const about = ["yachtclub", `player.${pagePlayer()}`, `table.${toldTable}`];
  connection = new WebSocket(`${location.origin.replace(/^http/, "ws")}${PATH}`, about);
  const began = performance.now();
  opened = false;
  expectAnswer(OPEN_WITHIN_MS);
  connection.onopen = () => {
    opened = true;
    restartingUntil = 0;
    passage = "clear";
    ping(ANSWER_WITHIN_MS);
    tellTable();
    setState("open");
    resync();
  };
  connection.onmessage = ({ data }) => {
    clearTimeout(silenceTimer);
    const message = parseMasked(data);
    putOffPing(message);
    receive(message);
  };
  connection.onclose = ({ code, reason }) => {
    banned = reason === "banned";
    const isFull = !opened && performance.now() - began > FULL_SITE_WAIT_MS;
    // Only a table cannot wait. Redialling every other page would keep a full site full.
    lose(isFull && !tableAt() && !restartPatience() ? OVER_LIMIT : code);
  };
}

/**
 * Any message shows that the link is alive, so a busy table sends no pings.
 * @param {ServerMessage} message
 */
function putOffPing(message) {
  if (message.type === "error" && message.error.code === "crowded") {
    quietUntil = performance.now() + 1000 * (message.error.seconds ?? 0);
  }
  const delay = PING_AFTER_MS + Math.max(0, quietUntil - performance.now());
  clearTimeout(pingTimer);
  pingTimer = setTimeout(() => ping(ANSWER_WITHIN_MS), delay);
}

/** @param {ServerMessage} message */
function receive(message) {
  if ("now" in message) setServerTime(message.now);
  // Not any message will do: a server that turns the socket away sends an error first.
  if (message.type === "pong") failures = 0;
  if (message.type === "pong" && catchingUp) {
    catchingUp = false;
    changes.dispatchEvent(new Event("caught up"));
  }
  if (message.type === "error" && message.error.code === "player_changed") checkPlayer();
  if ((message.type === "ack" || message.type === "error") && message.id !== undefined) {
    waiting.get(message.id)?.(message.type === "error" ? message : null);
    waiting.delete(message.id);
  } else {
    messages.dispatchEvent(new CustomEvent(message.type, { detail: message }));
  }
}

/** Drops the connection without waiting for the closing handshake, which a dead link never finishes. */
function disconnect() {
  clearTimeout(pingTimer);
  clearTimeout(silenceTimer);
  clearTimeout(retryTimer);
  waiting.clear();
  if (!connection) return;
  connection.onopen = connection.onmessage = connection.onclose = null;
  connection.close();
  connection = null;
}

/**
 * How many milliseconds to wait before connecting again.
 * @param {number} failures How many attempts in a row have failed before this one.
 * @param {number | undefined} code The close code, if there was one.
 * @param {number} random From 0 to 1. It spreads out the crowd that returns after a restart.
 */
export function reconnectDelay(failures, code, random) {
  const longest = restartPatience() ? BACKOFF_MS.restarting : BACKOFF_MS.max;
  const backoff = Math.min(BACKOFF_MS.first * 2 ** failures, longest);
  return (code === OVER_LIMIT ? BACKOFF_MS.overLimit : backoff) * (0.75 + random / 2);
}

/**
 * Handles a lost connection: tries again later, unless the session has ended.
 * @param {number} [code]
 */
function lose(code) {
  disconnect();
  if (code === SESSION_ENDED) return setState("ended");
  if (code === RESTARTING) restartingUntil = performance.now() + RESTART_WITHIN_MS;
  if (passage === "suspected") reportBlocked();
  setState("closed");
  retryTimer = setTimeout(connect, reconnectDelay(failures++, code, Math.random()));
  if (failures % FAILURES_BETWEEN_SESSION_CHECKS === 0 && !restartPatience()) checkSession();
}

/** Asks over HTTP whether the session has ended, since a page cannot see why a socket was refused. */
function checkSession() {
  request(boot.user ? "GET /api/me" : "GET /api/session", { retry: false }).then(
    () => {
      if (!opened && passage === "clear") passage = "suspected";
    },
    ({ status }) => {
      passage = "clear";
      if (status === 401) lose(SESSION_ENDED);
    },
  );
}

/** The plain request makes the server log a warning for its operator. */
function reportBlocked() {
  passage = "blocked";
  fetch("/ws").catch(() => {});
  changes.dispatchEvent(new CustomEvent("state", { detail: state }));
}

/** @param {number} ms */
function expectAnswer(ms) {
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => lose(), ms);
}

/** @param {number} answerWithinMs */
function ping(answerWithinMs) {
  const sent = send({ type: "ping" });
  if (sent) expectAnswer(answerWithinMs);
  return sent;
}

/** Closes the connection until the tab is shown again. */
export function suspend() {
  if (state === "ended") return;
  disconnect();
  setState("closed");
}

/** Checks the connection, or reconnects at once, when the tab or the network returns. */
function wake() {
  if (state === "ended") return;
  failures = 0;
  if (ping(ANSWER_ON_WAKING_MS)) resync();
  else connect();
}
