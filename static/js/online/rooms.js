/** The rooms page: opening a room, hosting it, and entering someone else's. */

import { get } from "../lib/api.js";
import { rulesetOf } from "../lib/boot.js";
import { find, setText } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { preference } from "../lib/preferences.js";
import { subscribe } from "../lib/socket.js";
import { ALERTS, ROOMS } from "../strings/online.js";
import { closeRoom, joinRoom, refreshCircle } from "./circle.js";
import { liveMatch } from "./live-match.js";
import { redraw } from "./parts.js";
import { invitationRow, showCircle, showSection } from "./people.js";
import { minutesLeft, roomCard } from "./room-card.js";
import { handleRoomForm } from "./room-form.js";

/** @import {Circle, Room} from "./circle.js" */

/** @type {Room[]} */
let hosted = [];
const closedHere = new Set();
const declined = new Set();

/** @param {string} text */
function tell(text) {
  setText(find("#news"), text);
}

/** @param {Room} room */
async function whyGone({ room_id: id, invited }) {
  if (closedHere.has(id) || liveMatch()) return "";
  if (invited && declined.has(id)) return ALERTS.declined(invited.name);
  const room = await get(`/api/rooms/${id}`).catch(() => null);
  if (room?.status === "started") {
    const match = await get(`/api/games/${room.game}`).catch(() => null);
    return match?.game.ended === "void" ? ROOMS.calledOff : "";
  }
  return room?.status === "expired" ? ROOMS.expired : ROOMS.closed;
}

/** @param {Room} room */
function close(room) {
  closedHere.add(room.room_id);
  return closeRoom(room);
}

/** @param {Circle} circle */
function show({ hosting, invited }) {
  const gone = hosted.find((old) => !hosting.some((room) => room.room_id === old.room_id));
  if (gone) whyGone(gone).then(tell);
  hosted = hosting;
  showSection("#invited", invited, invitationRow);
  redraw(find("#hosting"), [hosting, hosting.map(minutesLeft)], () =>
    hosting.map((room) => roomCard(room, () => close(room))),
  );
  find("#create").hidden = hosting.some((room) => !room.invited);
}

const asked = new URLSearchParams(location.search).get("ruleset");
handleRoomForm(
  find("#create form"),
  { ruleset: rulesetOf(asked ?? preference("ruleset")).id },
  () => {
    tell("");
    return refreshCircle();
  },
);
onSubmit(find("#join"), ({ room }) => joinRoom(room));
subscribe("room", ({ room_id: id, event }) => event === "declined" && declined.add(id));
showCircle(show);
