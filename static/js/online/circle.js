/** The player's friends and rooms: one copy for the page and its toasts, and the ways to change it. */

import { get, post, request } from "../lib/api.js";
import { onState, setServerTime } from "../lib/socket.js";
import { toast } from "../lib/toast.js";
import { ALERTS, FRIENDS } from "../strings/online.js";
import { keepFresh, latestOnly } from "./freshness.js";
import { enterMatch } from "./live-match.js";

/** @import {Person} from "../lib/types.js" */

/**
 * @typedef {object} Room
 * @property {string} room_id
 * @property {string} ruleset
 * @property {string} clock
 * @property {"open" | "started" | "full" | "closed" | "expired"} status
 * @property {Person} host
 * @property {Person | null} invited
 * @property {number} expires_at
 * @property {string | null} game
 * @property {Person[]} waiting
 * @property {string} link
 */

/**
 * @typedef {Person & {status: "offline" | "online" | "playing", game: string | null}} Friend
 * @typedef {{friends: Friend[], incoming: Person[], outgoing: Person[], blocked: Person[]}} People
 * @typedef {People & {hosting: Room[], invited: Room[]}} Circle
 */

/** @type {{show: (circle: Circle) => void, fail?: (error: unknown) => void}[]} */
const watchers = [];

export const refreshCircle = latestOnly(async () => {
  try {
    const [people, { now, ...rooms }] = await Promise.all([get("/api/friends"), get("/api/rooms")]);
    setServerTime(now);
    for (const { show } of watchers) show({ ...people, ...rooms });
  } catch (error) {
    for (const { fail } of watchers) fail?.(error);
  }
});

/**
 * @param {number} everyMs
 * @param {(circle: Circle) => void} show
 * @param {(error: unknown) => void} [fail]
 */
export function watchCircle(everyMs, show, fail) {
  watchers.push({ show, fail });
  keepFresh(refreshCircle, everyMs);
  // The refusal that follows lets a page offer to sign in again.
  if (fail) onState((state) => state === "ended" && refreshCircle());
}

/**
 * Asks to be friends, or accepts. Accepting someone who waits in the player's room starts the match.
 * @param {{code: string} | {user: string}} whom
 */
export async function befriend(whom) {
  const { status, person, game } = await post("/api/friends", whom);
  if (game) return enterMatch(game.id);
  toast(status === "friends" ? ALERTS.befriended(person.name) : FRIENDS.asked(person.name));
  await refreshCircle();
}

/**
 * @param {string} method
 * @param {string} path
 */
async function change(method, path) {
  await request(method, path, undefined, { retry: true });
  await refreshCircle();
}

/** Declines, cancels or removes, whichever applies. @param {Person} person */
export const part = ({ id }) => change("DELETE", `/api/friends/${id}`);

/** @param {Person} person */
export const block = ({ id }) => change("PUT", `/api/blocks/${id}`);

/** @param {Person} person */
export const unblock = ({ id }) => change("DELETE", `/api/blocks/${id}`);

/** @param {Room} room */
export const closeRoom = (room) => change("DELETE", `/api/rooms/${room.room_id}`);

/** @param {string} typed An ID or a link, in any spelling. */
export async function joinRoom(typed) {
  const { game, room } = await post("/api/rooms/join", { room_id: typed });
  if (game) enterMatch(game.id);
  else location.assign(`/r/${room.room_id}`);
}
