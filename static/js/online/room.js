/** An invite link's page: joins the room, and waits for the host if they are not yet a friend. */

import { ApiError, get, messageOf, post, request } from "../lib/api.js";
import { find, setText } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { COMMON } from "../strings/common.js";
import { GUEST, ROOM_ENDINGS, SEARCH, WAYS } from "../strings/online.js";
import { keepFresh, latestOnly, POLL_MS } from "./freshness.js";
import { enterMatch, isLeavingForMatch, onLiveMatch } from "./live-match.js";
import { homeLink, inMatchPanel, showPanel, signedOutPanel } from "./panel.js";
import { button, link } from "./parts.js";
import { termsOf } from "./people.js";

/** @import {Room} from "./circle.js" */
/** @typedef {keyof typeof ROOM_ENDINGS} Ending */

/** @type {Record<Ending, [picture: string, wayOn: string]>} */
const LOOKS = {
  unknown_room: ["search", WAYS.typeId],
  bad_room_id: ["link", WAYS.typeId],
  room_full: ["friends", WAYS.hostInstead],
  room_expired: ["clock", WAYS.hostInstead],
  room_closed: ["door", WAYS.hostInstead],
  own_room: ["home", WAYS.ownRoom],
  declined: ["door", WAYS.hostInstead],
  left: ["door", WAYS.hostInstead],
};

const STARTING = {
  state: "starting",
  picture: "check",
  heading: GUEST.starting,
  text: SEARCH.opening,
};

/** The room's address in the interface, while the player waits in it. @type {string | null} */
let waitingIn = null;

/** @param {import("./panel.js").Panel} panel */
function end(panel) {
  waitingIn = null;
  showPanel(isLeavingForMatch() ? STARTING : panel);
}

/** @param {Ending} state */
function endWith(state) {
  const [[heading, text], [picture, wayOn]] = [ROOM_ENDINGS[state], LOOKS[state]];
  const path = wayOn === WAYS.typeId ? "/rooms#room-id" : "/rooms";
  end({ state, picture, heading, text, ways: [link(wayOn, path, "primary"), homeLink()] });
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof ApiError) {
    if (error.code in LOOKS) return endWith(/** @type {Ending} */ (error.code));
    if (error.game) return end(inMatchPanel(error.game.id));
    if (error.status === 401) return end(signedOutPanel(GUEST.failed));
  }
  const ways = [button(COMMON.retry, join, "primary"), homeLink()];
  end({ state: "failed", picture: "warning", heading: GUEST.failed, text: messageOf(error), ways });
}

/** @param {Room} room */
function show(room) {
  if (room.game) return enterMatch(room.game);
  if (room.status !== "open") return endWith(/** @type {Ending} */ (`room_${room.status}`));
  waitingIn = `/api/rooms/${room.room_id}`;
  setText(find("#waiting h1"), GUEST.waiting);
  setText(find("#asked"), GUEST.asked(room.host.name));
  setText(find("#terms"), termsOf(room));
  find("#knocked").hidden = false;
  showPanel(null);
}

const check = latestOnly(async () => {
  if (!waitingIn) return;
  try {
    const room = await get(waitingIn);
    if (waitingIn) show(room);
  } catch (error) {
    // A passing failure leaves the wait as it is; the next check tries again.
    if (!waitingIn || (error instanceof ApiError && error.retryable)) return;
    // A room is unknown to whoever no longer waits in it.
    if (error instanceof ApiError && error.status === 404) endWith("declined");
    else explain(error);
  }
});

async function join() {
  try {
    const body = { room_id: find("#waiting").dataset.room };
    const { game, room } = await post("/api/rooms/join", body, { retry: true });
    if (game) return enterMatch(game.id);
    show(room);
    // The host's answer may have overtaken this reply.
    check();
  } catch (error) {
    explain(error);
  }
}

find("#cancel").onclick = oneAtATime(async () => {
  if (waitingIn) await request("DELETE", waitingIn);
  endWith("left");
});
onLiveMatch(() => isLeavingForMatch() && end(STARTING));
keepFresh(check, POLL_MS);
join();
