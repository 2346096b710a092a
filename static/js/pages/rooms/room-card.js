/** A room as its host sees it: the ways to invite, and who is waiting. */

import { rulesetOf } from "../../core/boot.js";
import { serverNow } from "../../core/server-time.js";
import { personRow, termsOf } from "../../session/friend-widgets.js";
import { befriend, unfriend } from "../../session/friends.js";
import { isOverDays, isPrivate } from "../../session/lobbies.js";
import { LOBBY, ROOMS } from "../../strings/rooms.js";
import { ALERTS } from "../../strings/session.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { withNames } from "../../ui/names.js";
import { shareRow, showQr } from "../../ui/share.js";
import { button } from "../../ui/widgets.js";
import { hostControls, invitationList, seatList } from "./lobby.js";

/** @import {Room} from "@yachtclub/types" */

/** @param {Room} room */
export const validFor = (room) => ROOMS.validFor(room.expires_at - serverNow());

/** @param {Room} room */
function showRoomQr(room) {
  // The query keeps a browser from showing the picture of an earlier key.
  showQr(`/api/rooms/${room.room_id}/qr.svg?key_number=${room.key_number}`);
}

/**
 * @param {Room} room
 * @param {() => unknown} [invite]
 */
function waysToInvite(room, invite) {
  const { room_id: id, link: url } = room;
  const text = ROOMS[isOverDays(room) ? "shareOverDays" : "shareText"](
    rulesetOf(room.ruleset).name,
    id,
  );
  const halves = [id.slice(0, 3), id.slice(3)].map((digits) => el("span", {}, digits));
  return [
    el(
      "h2",
      { class: "code" },
      el("small", {}, ROOMS.roomId),
      el("b", { "data-room-id": id }, halves),
    ),
    room.key_number > 0 &&
      el("p", { class: "notice", "data-link-changed": true }, ROOMS.linkChanged),
    shareRow({ text, url }, ROOMS.copyLink),
    el(
      "div",
      { class: "pair" },
      room.seats > 2 && invite && button([icon("friends"), LOBBY.inviteFriends], invite),
      button([icon("phone"), ROOMS.showQr], () => showRoomQr(room)),
    ),
  ];
}

/** @param {Room} room */
function waitingList(room) {
  const { waiting, seats } = room;
  const invited = isPrivate(room) && room.invited;
  if (!waiting.length) {
    const text = invited
      ? ROOMS.awaiting(invited.name)
      : seats > 2
        ? LOBBY.startsWhenFull
        : ROOMS.nobodyYet;
    const spinner = !isOverDays(room) && el("span", { class: "spinner" });
    return [
      el(invited ? "h2" : "b", {}, spinner, " ", withNames(text)),
      el("p", { class: "small muted" }, isOverDays(room) ? ROOMS.mayClose : ROOMS.mayLeave),
    ];
  }
  const rows = waiting.map((person) =>
    personRow(
      person,
      null,
      button(
        seats > 2 ? ALERTS.accept : ALERTS.admit,
        () => befriend({ user: person.id }),
        "primary",
      ),
      button(ALERTS.decline, () => unfriend(person)),
    ),
  );
  return [
    el("ul", { class: "people" }, rows),
    el("p", { class: "small muted" }, seats > 2 ? ROOMS.knockingToSit : ROOMS.knocking),
  ];
}

/**
 * @param {Room} room
 * @param {{close: () => unknown, invite?: () => unknown}} actions
 */
export function roomCard(room, { close, invite }) {
  return el(
    "div",
    { class: "card stack room", "data-key": room.room_id },
    el(
      "p",
      { class: "room-terms small muted" },
      el("span", {}, termsOf(room)),
      el("span", { class: "badge" }, icon("clock"), validFor(room)),
    ),
    !isPrivate(room) && waysToInvite(room, invite),
    el("div", { class: "door", "data-knocked": room.waiting.length > 0 }, waitingList(room)),
    room.seats > 2 && [el("div", {}, seatList(room), invitationList(room)), hostControls(room)],
    button(isPrivate(room) ? ROOMS.withdraw : ROOMS.close, close, "quiet"),
  );
}
