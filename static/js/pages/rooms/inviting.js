/** The dialog in which a lobby's host invites friends. */

import { byStatus, lobbyStanding, personRow } from "../../session/friend-widgets.js";
import { LOBBY } from "../../strings/rooms.js";
import { el } from "../../ui/dom.js";
import { openDialog } from "../../ui/overlays.js";
import { redraw } from "../../ui/widgets.js";

/** @import {Room} from "@yachtclub/types" */
/** @import {FriendsState} from "../../session/friends.js" */

/** @type {{dialog: HTMLDialogElement, list: HTMLElement, roomId: string} | undefined} */
let opened;

/** Keeps the dialog current, if it is open. @param {FriendsState} state */
export function showInvitable({ friends, hosting }) {
  if (!opened?.dialog.open) return;
  const { dialog, list, roomId } = opened;
  const lobby = hosting.find(({ room_id }) => room_id === roomId);
  if (!lobby) return dialog.close();
  const sorted = byStatus(friends);
  redraw(list, [sorted, lobby], () =>
    sorted.map((friend) => personRow(friend, ...lobbyStanding(lobby, friend))),
  );
}

/** @type {(lobby: Room, state: FriendsState) => void} */
export function askWhomToInvite(lobby, state) {
  const list = el("ul", { class: "people" });
  const dialog = openDialog(LOBBY.inviteFriends, list);
  dialog.classList.add("at-top");
  opened = { dialog, list, roomId: lobby.room_id };
  showInvitable(state);
}
