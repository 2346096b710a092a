/** The page /rooms: opening a room, hosting it, and typing the ID of someone else's. */

import { request } from "../../core/api.js";
import { rulesetOf } from "../../core/boot.js";
import { preference } from "../../core/preferences.js";
import {
  drawFromFriends,
  handleRoomForm,
  invitationRow,
  personRow,
  showSection,
  termsOf,
} from "../../session/friend-widgets.js";
import { joinRoom, leaveRoom, refreshFriends } from "../../session/friends.js";
import { liveMatch } from "../../session/live-match.js";
import { hasGuests, isPrivate } from "../../session/lobbies.js";
import { LOBBY, ROOMS } from "../../strings/rooms.js";
import { el, fill, find } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { confirmDialog } from "../../ui/overlays.js";
import { link, redraw } from "../../ui/widgets.js";
import { askWhomToInvite, showInvitable } from "./inviting.js";
import { minutesLeft, roomCard } from "./room-card.js";

/** @import {Room} from "@yachtclub/types" */
/** @import {FriendsState} from "../../session/friends.js" */

/** @type {FriendsState | undefined} */
let shown;
const closedHere = new Set();

/**
 * Says why a hosted room is no longer listed, unless the host knows or the news will tell.
 * @param {Room} gone
 */
async function tellWhyGone(gone) {
  const id = gone.room_id;
  if (closedHere.has(id) || liveMatch()) return;
  const room = await request("GET /api/rooms/{room_id}", { path: { room_id: id } }).catch(
    () => null,
  );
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
  const gone = shown?.hosting.find((old) => !hosting.some((room) => room.room_id === old.room_id));
  if (gone) tellWhyGone(gone);
  shown = state;
  showSection("#invited", invited, invitationRow);
  showSection("#joined", joined, (room) =>
    personRow(room.host, termsOf(room), link(ROOMS.open, `/r/${room.room_id}`)),
  );
  redraw(find("#hosting"), [hosting, hosting.map(minutesLeft), friends.length > 0], () =>
    hosting.map((room) =>
      roomCard(room, {
        close: () => close(room),
        invite: friends.length ? () => askWhomToInvite(room, shown ?? state) : undefined,
      }),
    ),
  );
  showInvitable(state);
  find("#create").hidden = !hosting.every(isPrivate);
}

const asked = new URLSearchParams(location.search).get("ruleset");
handleRoomForm(
  find("#create form"),
  { ruleset: rulesetOf(asked ?? preference("ruleset")).id },
  () => {
    fill(find("#news"));
    return refreshFriends();
  },
);
onSubmit(find("#join"), ({ room }) => joinRoom(room));
drawFromFriends(show);
