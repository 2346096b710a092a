/** The seats of a room for three or more, as its host and its guests see them. */

import { request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { replyOrLook } from "../../core/lost-replies.js";
import { personRow } from "../../session/friend-widgets.js";
import { refreshFriends, uninvite } from "../../session/friends.js";
import { enterRoomMatch } from "../../session/live-match.js";
import { isOverDays } from "../../session/lobbies.js";
import { LEVEL_NAMES, politely } from "../../strings/common.js";
import { FRIENDS } from "../../strings/friends.js";
import { LOBBY } from "../../strings/rooms.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { confirmDialog, openDialog } from "../../ui/overlays.js";
import { playerMark } from "../../ui/people.js";
import { button } from "../../ui/widgets.js";

/** @import {Level, Room} from "@yachtclub/types" */

/**
 * Follows a command that may start the match. A second one would seat another CPU or start the
 * clock, so it is never sent again.
 * @param {Room} lobby
 * @param {Promise<{game?: {id: string}}>} command
 * @param {(room: Room) => boolean} [isDone] Whether it shows in a room that has no match yet.
 */
async function follow(lobby, command, isDone) {
  const { room_id } = lobby;
  const { game } = await replyOrLook(command, async () => {
    const room = await request("GET /api/rooms/{room_id}", { path: { room_id } });
    return room.game ? { game: { id: room.game } } : isDone?.(room) && { game: undefined };
  });
  return game ? enterRoomMatch(game.id, isOverDays(lobby)) : refreshFriends();
}

/** @param {Room["seated"]} seated */
const countCpus = (seated) => seated.filter(({ cpu }) => cpu).length;

/** @type {(room: Room, seat: Room["seated"][number]) => Promise<void>} */
async function remove({ room_id }, { key, name, cpu }) {
  const question = { ...LOBBY.removal, title: LOBBY.removeTitle(politely(name)), danger: true };
  if (!cpu && !(await confirmDialog(question))) return;
  await request("DELETE /api/rooms/{room_id}/seats/{key}", { path: { room_id, key }, retry: true });
  await refreshFriends();
}

/** @param {Room} lobby */
function askForLevel(lobby) {
  const { room_id, ruleset, seats, seated } = lobby;
  const levels = /** @type {Level[]} */ (Object.keys(LEVEL_NAMES)).map((level) => {
    const choice = button([playerMark({ cpu: level }), LEVEL_NAMES[level]], async () => {
      dialog.close();
      await follow(
        lobby,
        request("POST /api/rooms/{room_id}/cpu", { path: { room_id }, body: { level } }),
        (room) => countCpus(room.seated) > countCpus(seated),
      );
    });
    choice.classList.add("level");
    choice.disabled = level === "master" && !rulesetOf(ruleset).master_ready;
    return choice;
  });
  const dialog = openDialog(
    LOBBY.addCpu,
    seated.length + 1 === seats && el("p", {}, LOBBY.fillsRoom),
    levels,
  );
}

/** @param {Room} room */
export function seatList(room) {
  const hosting = room.host.id === boot.user?.id;
  const rows = room.seated.map((seat, i) => {
    const { key, user, name, cpu, present } = seat;
    // The reader's own socket may be a moment behind their page.
    const status = present || user === boot.user?.id ? "online" : "offline";
    const isAwaited = !cpu && !isOverDays(room);
    const note = [i === 0 && LOBBY.host, isAwaited && LOBBY[status]].filter(Boolean).join("・");
    const removal = hosting && i > 0 && button(LOBBY.remove, () => remove(room, seat), "quiet");
    const person = { id: key, user, cpu, name, status: isAwaited ? status : undefined };
    return personRow(person, note, removal);
  });
  return [
    el("h2", { class: "small" }, LOBBY.count(room.seated.length, room.seats)),
    el("ul", { class: "people", "data-seated": true }, rows),
  ];
}

/** @param {Room} room */
export function invitationList(room) {
  const rows = room.invitations.map((friend) =>
    personRow(
      friend,
      LOBBY.invited,
      button(FRIENDS.cancel, () => uninvite(room, friend), "quiet"),
    ),
  );
  return rows.length > 0 && el("ul", { class: "people", "data-invitations": true }, rows);
}

/** @param {Room} room */
export function hostControls(room) {
  const path = { room_id: room.room_id };
  const start = () => follow(room, request("POST /api/rooms/{room_id}/start", { path }));
  const startButton = button(LOBBY.start(room.seated.length), start, "primary");
  startButton.disabled = room.seated.length < 2;
  return el(
    "div",
    { class: "pair" },
    button([icon("cpu"), LOBBY.addCpu], () => askForLevel(room)),
    startButton,
  );
}
