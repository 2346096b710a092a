/** The page /rooms: opening a room, hosting it, and typing the ID of someone else's. */

import { request } from "../../core/api.js";
import { rulesetOf } from "../../core/boot.js";
import { preference } from "../../core/preferences.js";
import { pushOffer } from "../../push/offer.js";
import {
  drawFromFriends,
  handleRoomForm,
  invitationRow,
  personRow,
  showSection,
  termsOf,
} from "../../session/friend-widgets.js";
import { joinRoom, leaveRoom, refreshFriends } from "../../session/friends.js";
import { enterRoomMatch, liveMatch } from "../../session/live-match.js";
import { hasGuests, hostPath, isOverDays, isPrivate } from "../../session/lobbies.js";
import { LOBBY, ROOMS } from "../../strings/rooms.js";
import { el, fill, find } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { confirmDialog } from "../../ui/overlays.js";
import { button, link, redraw } from "../../ui/widgets.js";
import { askWhomToInvite, showInvitable } from "./inviting.js";
import { roomCard, validFor } from "./room-card.js";

/** @import {Room} from "@yachtclub/types" */
/** @import {FriendsState} from "../../session/friends.js" */

/** @type {FriendsState | undefined} */
let shown;
const closedHere = new Set();
const offer = pushOffer("turn");
fill(find("#notices"), offer);

/** @param {string} name */
const asked = (name) => new URLSearchParams(location.search).get(name);

/** Of the many rooms over days that a host may have, the address names the one to show whole. @param {Room} room */
const hasCard = (room) =>
  !isOverDays(room) || room.room_id === asked("room") || room.waiting.length > 0;

/** @param {Room} room */
function turnTo(room) {
  if (isOverDays(room) || asked("clock") || asked("room"))
    history.replaceState(null, "", hostPath(room));
  fill(find("#news"));
  scrollTo(0, 0);
  return refreshFriends();
}

/** @param {Room} room */
function ownRoomRow(room) {
  const who = isPrivate(room) && room.invited;
  const name = who ? who.name : ROOMS.named(room.room_id);
  const seats = LOBBY.count(room.seated.length, room.seats);
  const note = `${who ? LOBBY.invited : seats}・${validFor(room)}`;
  return personRow(
    { id: room.room_id, user: who ? who.id : null, name },
    note,
    button(ROOMS.open, () => turnTo(room)),
  );
}

/**
 * Fetches a room that is not open, and goes to its table if the address names it.
 * @param {string} id
 */
async function followIfShown(id) {
  const input = { path: { room_id: id } };
  const room = await request("GET /api/rooms/{room_id}", input).catch(() => null);
  if (room?.game && id === asked("room")) enterRoomMatch(room.game, isOverDays(room));
  return room;
}

/**
 * Says why a hosted room is no longer listed, unless the host knows or the news will tell.
 * @param {Room} gone
 */
async function tellWhyGone(gone) {
  const id = gone.room_id;
  if (closedHere.has(id) || liveMatch()) return;
  const room = await followIfShown(id);
  if (room?.status === "started" || (isPrivate(gone) && room?.status === "closed")) return;
  find("#news").append(el("span", {}, room?.status === "expired" ? ROOMS.expired : ROOMS.closed));
}

/** @param {Room} room */
async function close(room) {
  if (hasGuests(room) && !(await confirmDialog({ ...LOBBY.closing, danger: true }))) return;
  closedHere.add(room.room_id);
  return leaveRoom(room.room_id);
}

/** @param {FriendsState} state */
function show(state) {
  const { friends, hosting, invited, joined } = state;
  for (const old of shown?.hosting ?? [])
    if (!hosting.some((room) => room.room_id === old.room_id)) tellWhyGone(old);
  // A phone loads a lobby anew when its host returns to it, perhaps after its start.
  const named = !shown && asked("room");
  if (named && !hosting.some((room) => room.room_id === named)) followIfShown(named);
  shown = state;
  showSection("#invited", invited, invitationRow);
  showSection("#joined", joined, (room) =>
    personRow(room.host, termsOf(room), link(ROOMS.open, `/r/${room.room_id}`)),
  );
  const cards = hosting
    .filter(hasCard)
    .sort((a, b) => Number(isOverDays(b)) - Number(isOverDays(a)));
  showSection(
    "#over-days",
    hosting.filter((room) => !hasCard(room)),
    ownRoomRow,
  );
  redraw(find("#hosting"), [cards, cards.map(validFor), friends.length > 0], () =>
    cards.map((room) =>
      roomCard(room, {
        close: () => close(room),
        invite: friends.length ? () => askWhomToInvite(room, shown ?? state) : undefined,
      }),
    ),
  );
  find("#notices").hidden = !offer || !cards.some(isOverDays);
  showInvitable(state);
  const isBusy = cards.some((room) =>
    isOverDays(room) ? room.room_id === asked("room") : !isPrivate(room),
  );
  find("#create").hidden = isBusy && !asked("clock");
  find("#joining").hidden = find("#to-joining").hidden = find("#create").hidden;
  find("#another").hidden = !find("#create").hidden || !cards.some(isOverDays);
}

handleRoomForm(
  find("#create form"),
  { ruleset: rulesetOf(asked("ruleset") ?? preference("ruleset")).id, clock: asked("clock") },
  turnTo,
);
onSubmit(find("#join"), ({ room }) => joinRoom(room));
drawFromFriends(show);
