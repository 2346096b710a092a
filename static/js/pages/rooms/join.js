/** An invite link's page: joins the room, and waits at its door or in its lobby. */

import { ApiError, messageOf, request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { gamePath } from "../../core/games.js";
import { coalesced } from "../../core/timers.js";
import { termsOf } from "../../session/friend-widgets.js";
import { enterMatch, isLeavingForMatch, onLiveMatch } from "../../session/live-match.js";
import { POLL_MS, pollBesideSocket, refetchOnNotices } from "../../session/polling.js";
import { COMMON } from "../../strings/common.js";
import { JOINING, ROOM_ENDINGS } from "../../strings/rooms.js";
import { LINKS, SEARCH } from "../../strings/session.js";
import { find, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { homeLink, inMatchPanel, showPanel, signedOutPanel } from "../../ui/waiting-panel.js";
import { button, link, redraw } from "../../ui/widgets.js";
import { seatList } from "./lobby.js";

/** @import {ErrorCode, Room} from "@yachtclub/types" */
/** @typedef {keyof typeof ROOM_ENDINGS & (ErrorCode | "declined" | "left" | "got_up")} Ending */

/** @type {Record<Ending, [picture: string, nextStep: string]>} */
const LOOKS = {
  unknown_room: ["search", LINKS.typeId],
  bad_room_id: ["link", LINKS.typeId],
  room_full: ["friends", LINKS.hostInstead],
  room_expired: ["clock", LINKS.hostInstead],
  room_closed: ["door", LINKS.hostInstead],
  own_room: ["home", LINKS.ownRoom],
  declined: ["door", LINKS.hostInstead],
  removed_from_room: ["door", LINKS.hostInstead],
  got_up: ["door", LINKS.hostInstead],
  left: ["door", LINKS.hostInstead],
};

const STARTING = {
  state: "starting",
  picture: "check",
  heading: JOINING.starting,
  text: SEARCH.opening,
};

/** Without the invite link's key, the ID may be a guess, so the host goes unnamed. */
const hasKey = find("#waiting").hasAttribute("data-has-key");

/** The room's id, while the player waits in it. @type {string | null} */
let waitingIn = null;
let isSeated = false;

/** @param {import("../../ui/waiting-panel.js").Panel} panel */
function end(panel) {
  waitingIn = null;
  showPanel(isLeavingForMatch() ? STARTING : panel);
}

/** @param {Ending} state */
function endWith(state) {
  const [[heading, text], [picture, nextStep]] = [ROOM_ENDINGS[state], LOOKS[state]];
  const path = nextStep === LINKS.typeId ? "/rooms#room-id" : "/rooms";
  const next =
    state === "got_up"
      ? button(JOINING.enterAgain, join, "primary")
      : link(nextStep, path, "primary");
  end({ state, picture, heading, text, actions: [next, homeLink()] });
}

/** @param {string} game */
function offerWatching(game) {
  const [heading, text] = ROOM_ENDINGS.watchable;
  const actions = [link(JOINING.watch, gamePath(game), "primary"), homeLink()];
  end({ state: "room_full", picture: "eye", heading, text, actions });
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof ApiError) {
    if (error.code === "room_full" && error.gameId) return offerWatching(error.gameId);
    if (error.code in LOOKS) return endWith(/** @type {Ending} */ (error.code));
    if (error.game) return end(inMatchPanel(error.game.id, !error.game.match?.started));
    if (error.status === 401) return end(signedOutPanel(JOINING.failed));
  }
  const actions = [button(COMMON.retry, join, "primary"), homeLink()];
  end({
    state: "failed",
    picture: "warning",
    heading: JOINING.failed,
    text: messageOf(error),
    actions,
  });
}

/** @param {Room} room */
function show(room) {
  if (room.game) return enterMatch(room.game);
  // Only a refused join says whether the match can be watched.
  if (room.status === "full") return void join();
  if (room.status !== "open") return endWith(/** @type {Ending} */ (`room_${room.status}`));
  waitingIn = room.room_id;
  isSeated = room.seated.some(({ user }) => user === boot.user?.id);
  setText(find("#waiting h1"), isSeated ? JOINING.seated : JOINING.waiting);
  setText(
    find("#asked"),
    isSeated ? JOINING.seatedText : JOINING.asked(hasKey ? room.host.name : null, room.seats),
  );
  setText(find("#cancel"), isSeated ? JOINING.leaveSeat : JOINING.stopWaiting);
  redraw(find("#lobby"), room.seated, () => isSeated && seatList(room));
  setText(find("#terms"), termsOf(room));
  find("#knocked").hidden = false;
  showPanel(null);
}

const check = coalesced(async () => {
  if (!waitingIn) return;
  try {
    const room = await request("GET /api/rooms/{room_id}", { path: { room_id: waitingIn } });
    if (waitingIn) show(room);
  } catch (error) {
    // A passing failure leaves the wait as it is; the next check tries again.
    if (!waitingIn || (error instanceof ApiError && error.retryable)) return;
    // A 404 means that the host declined: the server hides a room from those not waiting in it.
    if (error instanceof ApiError && error.status === 404) endWith("declined");
    else explain(error);
  }
});

async function join() {
  history.replaceState(null, "");
  try {
    const body = { room_id: find("#waiting").dataset.room ?? "" };
    const { game, room } = await request("POST /api/rooms/join", { body, retry: true });
    if (game) return enterMatch(game.id);
    if (room) show(room);
    // The host's answer may have overtaken this reply.
    check();
  } catch (error) {
    explain(error);
  }
}

find("#cancel").onclick = oneAtATime(async () => {
  if (waitingIn) await request("DELETE /api/rooms/{room_id}", { path: { room_id: waitingIn } });
  // Otherwise Back or a reload would seat the player again.
  if (isSeated) history.replaceState({ gotUp: true }, "");
  endWith(isSeated ? "got_up" : "left");
});
onLiveMatch(() => isLeavingForMatch() && end(STARTING));
refetchOnNotices(check);
pollBesideSocket(check, POLL_MS);
if (history.state?.gotUp) endWith("got_up");
else join();
