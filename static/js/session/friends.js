/**
 * The friends store. It fetches the player's friends, friend requests and rooms once for everything
 * on the page that shows them, and has the actions that change them: befriending, blocking,
 * joining.
 */

import { ApiError, request } from "../core/api.js";
import { setBlocked } from "../core/blocks.js";
import { replyOrLook } from "../core/lost-replies.js";
import { onState, subscribe } from "../core/socket.js";
import { coalesced } from "../core/timers.js";
import { ALERTS } from "../strings/session.js";
import { confirmDialog, toast } from "../ui/overlays.js";
import { enterRoomMatch } from "./live-match.js";
import { lobbyAtStake } from "./lobbies.js";
import { pollBesideSocket, refetchOnNotices } from "./polling.js";

/** @import {Person, Reply, Room} from "@yachtclub/types" */

/** @typedef {Reply<"GET /api/friends"> & Omit<Reply<"GET /api/rooms">, "now">} FriendsState */

const STATUSES_GATHER_MS = 1000;
/** A fetch that follows the socket's opening misses nothing, so the first waits a little for that. */
const WAIT_FOR_SOCKET_MS = 400;

/** @type {{show: (state: FriendsState) => void, fail?: (error: unknown) => void}[]} */
const watchers = [];
let polling = { everyMs: Infinity, stop: new AbortController() };
/** @type {FriendsState | undefined} */
let latest;
let hasAsked = false;

export const refreshFriends = coalesced(async () => {
  hasAsked = true;
  try {
    const [people, { now: _, ...rooms }] = await Promise.all([
      request("GET /api/friends"),
      request("GET /api/rooms"),
    ]);
    setBlocked(people.blocked.map(({ id }) => id));
    latest = { ...people, ...rooms };
    for (const { show } of watchers) show(latest);
  } catch (error) {
    for (const { fail } of watchers) fail?.(error);
  }
});

/** The player's rooms and friends as last fetched, for a question that depends on them. */
export async function ownRooms() {
  if (!latest) await refreshFriends();
  return latest ?? { hosting: [], joined: [], invited: [], friends: [] };
}

/**
 * Calls `show` with the friends and rooms each time they are fetched.
 * @param {number} everyMs
 * @param {(state: FriendsState) => void} show
 * @param {(error: unknown) => void} [fail]
 */
export function watchFriends(everyMs, show, fail) {
  if (!watchers.length) refetchOnNotices(refreshFriends);
  watchers.push({ show, fail });
  if (latest) show(latest);
  if (everyMs < polling.everyMs) {
    polling.stop.abort();
    polling = { everyMs, stop: new AbortController() };
    pollBesideSocket(refreshFriends, everyMs, polling.stop.signal);
  }
  // Fetch once more when the session ends: the 401 lets the page offer to sign in again.
  if (fail) onState((state) => state === "ended" && refreshFriends());
}

/** For a page that shows who is online: it needs the list at once, and as friends come and go. */
export function followStatuses() {
  setTimeout(() => hasAsked || refreshFriends(), WAIT_FOR_SOCKET_MS);
  let timer = 0;
  subscribe("friends", ({ statuses }) => {
    if (!statuses || document.hidden || timer) return;
    timer = setTimeout(() => {
      timer = 0;
      refreshFriends();
    }, STATUSES_GATHER_MS);
  });
}

/**
 * Asks to be friends, or accepts. Accepting someone who waits in the player's room starts the match.
 * @param {{code: string} | {user: string}} whom
 */
export async function befriend(whom) {
  const { status, person, game } = await request("POST /api/friends", { body: whom, retry: true });
  if (game) return enterRoomMatch(game.id, game.match?.over_days);
  toast(status === "friends" ? ALERTS.befriended(person.name) : ALERTS.asked(person.name));
  await refreshFriends();
}

/**
 * @param {"DELETE /api/friends/{other_id}" | `${"PUT" | "DELETE"} /api/blocks/{other_id}`} route
 * @param {Person} person
 */
async function change(route, { id }) {
  await request(route, { path: { other_id: id }, retry: true });
  await refreshFriends();
}

/** Removes a friend, or declines or cancels a request. @param {Person} person */
export const unfriend = (person) => change("DELETE /api/friends/{other_id}", person);

/** @param {Person} person */
export const block = (person) => change("PUT /api/blocks/{other_id}", person);

/** @param {Person} person */
export const unblock = (person) => change("DELETE /api/blocks/{other_id}", person);

/** @param {{ruleset: string, clock?: Room["clock"], invite?: string, seats: number}} body */
export async function openRoom(body) {
  const before = (await ownRooms()).hosting.map(({ room_id }) => room_id);
  return replyOrLook(request("POST /api/rooms", { body }), async () =>
    (await request("GET /api/rooms")).hosting.find(({ room_id }) => !before.includes(room_id)),
  );
}

/** Closes a room, leaves it or declines its invitation, whichever applies. @param {string} room_id */
export async function leaveRoom(room_id) {
  try {
    await request("DELETE /api/rooms/{room_id}", { path: { room_id }, retry: true });
  } catch (error) {
    // Another tab, the host or a try whose reply was lost has already seen to it.
    const isOut =
      error instanceof ApiError && ["unknown_room", "removed_from_room"].includes(error.code);
    if (!isOut) throw error;
  }
  await refreshFriends();
}

/**
 * @param {`${"PUT" | "DELETE"} /api/rooms/{room_id}/invitations/{friend_id}`} route
 * @param {Room} room
 * @param {Person} friend
 */
async function changeInvitation(route, { room_id }, { id }) {
  await request(route, { path: { room_id, friend_id: id }, retry: true }).finally(refreshFriends);
}

/** @type {(room: Room, friend: Person) => Promise<void>} */
export const inviteInto = (room, friend) =>
  changeInvitation("PUT /api/rooms/{room_id}/invitations/{friend_id}", room, friend);

/** @type {(room: Room, friend: Person) => Promise<void>} */
export const uninvite = (room, friend) =>
  changeInvitation("DELETE /api/rooms/{room_id}/invitations/{friend_id}", room, friend);

/**
 * Asks first if a lobby is at stake. Only the server can tell a room over days, which costs none.
 * @param {string} typed
 * @returns {Promise<Reply<"POST /api/rooms/join">>} Empty if the player keeps their lobby.
 */
async function joinUnlessKept(typed) {
  const join = (/** @type {boolean} */ onlyOverDays) =>
    request("POST /api/rooms/join", {
      body: { room_id: typed, only_over_days: onlyOverDays },
      retry: true,
    });
  const atStake = lobbyAtStake(await ownRooms(), typed);
  try {
    return await join(Boolean(atStake));
  } catch (error) {
    if (!(atStake && error instanceof ApiError && error.code === "live_room")) throw error;
    return (await confirmDialog(atStake.question)) ? join(false) : {};
  }
}

/** @param {string} typed An ID or a link, in any spelling. */
export async function joinRoom(typed) {
  const { game, room } = await joinUnlessKept(typed);
  if (game) enterRoomMatch(game.id, game.match?.over_days);
  // With the key, the room's page can say that it is an old one.
  else if (room)
    location.assign(`/r/${room.room_id}${typed.match(/[?&]key=\w+/)?.[0].replace("&", "?") ?? ""}`);
}
