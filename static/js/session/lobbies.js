/** The lobby that a player hosts or sits in, and what their other actions would do to it. */

import { LOBBY_AT_STAKE } from "../strings/session.js";
import { confirmDialog } from "../ui/overlays.js";

/** @import {NewsItem, Room} from "@yachtclub/types" */
/** @typedef {{hosting: Room[], joined: Room[], invited?: Room[]}} OwnRooms */

/** It neither needs its players to be there, nor keeps them from anything else. @param {Room} room */
export const isOverDays = (room) => room.clock === "days";

/** @param {Room[]} rooms */
export const liveRooms = (rooms) => rooms.filter((room) => !isOverDays(room));

/** Where its host sees it. @param {Room} room */
export const hostPath = (room) => (isOverDays(room) ? `/rooms?room=${room.room_id}` : "/rooms");

/** @param {Room} room */
export const hasGuests = (room) => room.seated.slice(1).some(({ user }) => user);

/** It is kept for one invited friend, and has no link. @param {Room} room */
export const isPrivate = (room) => room.seats === 2 && room.invited !== null;

/** @type {(room: Room, id: string) => boolean} */
export const sitsIn = (room, id) => room.seated.some(({ user }) => user === id);

/** Where the player's invitations lead, if they host a live lobby. @param {OwnRooms} rooms */
export const ownLobby = ({ hosting }) =>
  liveRooms(hosting).find(hasGuests) ?? liveRooms(hosting).find(({ seats }) => seats > 2);

/**
 * The lobby that another match would close on its guests, or take the player out of.
 * @param {OwnRooms} rooms
 * @param {string} [goal] The ID or link of the room that the player is going to, as typed.
 */
export function lobbyAtStake({ hosting, joined, invited = [] }, goal = "") {
  const digits = goal.normalize("NFKC").replace(/\D/g, "");
  const harmless = [...hosting, ...joined, ...invited.filter(isOverDays)];
  if (harmless.some(({ room_id }) => digits.includes(room_id))) return null;
  if (liveRooms(hosting).some(hasGuests))
    return { question: LOBBY_AT_STAKE.hosting, path: "/rooms" };
  const [room] = liveRooms(joined);
  return room ? { question: LOBBY_AT_STAKE.seated, path: `/r/${room.room_id}` } : null;
}

/** Asks first, if a lobby is at stake. @param {OwnRooms} rooms */
export async function mayPlayElsewhere(rooms) {
  const atStake = lobbyAtStake(rooms);
  return !atStake || confirmDialog(atStake.question);
}

/**
 * What ending a friendship with this person, or blocking them, does to a lobby; "" if nothing.
 * @type {(rooms: OwnRooms, id: string, blocking: boolean) => string}
 */
export function costOfParting({ hosting, joined }, id, blocking) {
  if (hosting.some((room) => sitsIn(room, id))) return LOBBY_AT_STAKE.theirSeat;
  const losesSeat = joined.some((room) => (blocking ? sitsIn(room, id) : room.host.id === id));
  return losesSeat ? LOBBY_AT_STAKE.ownSeat : "";
}

/**
 * A room's own page says how a visit to it ended.
 * @type {(event: NewsItem["event"], user: string | null) => boolean}
 */
export function isToldByRoomPage(event, user) {
  const host = history.state?.visit?.host;
  return event.startsWith("room_") && Boolean(host) && (user ?? host) === host;
}
