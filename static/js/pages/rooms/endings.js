/** The card for each way in which a visit to a room ends, or cannot begin. */

import { ApiError, messageOf } from "../../core/api.js";
import { gamePath } from "../../core/games.js";
import { COMMON } from "../../strings/common.js";
import { JOINING, ROOM_ENDINGS } from "../../strings/rooms.js";
import { ALERTS, LINKS } from "../../strings/session.js";
import { find } from "../../ui/dom.js";
import { homeLink, inMatchPanel, signedOutPanel } from "../../ui/waiting-panel.js";
import { button, link } from "../../ui/widgets.js";

/** @import {Panel} from "../../ui/waiting-panel.js" */
/** @typedef {NonNullable<import("@yachtclub/types").Reply<"GET /api/rooms/{room_id}/visit">["ending"]>} Ending */
/** @typedef {{state: string, words: string[], picture: string, next: [label: string, path?: string]}} Look */

/** @type {Look["next"]} */
const HOST_INSTEAD = [LINKS.hostInstead, "/rooms"];
/** @type {Look["next"]} */
const TYPE_ID = [LINKS.typeId, "/rooms#room-id"];

/**
 * @param {keyof typeof ROOM_ENDINGS} state
 * @param {string} [picture]
 * @param {Look["next"]} [next] Without a path, it enters the room.
 * @returns {Look}
 */
const look = (state, picture = "door", next = HOST_INSTEAD) => ({
  state,
  words: ROOM_ENDINGS[state],
  picture,
  next,
});

/** @type {Record<Ending, Look>} */
const ENDINGS = {
  unknown: look("unknown_room", "search", TYPE_ID),
  hosting: look("own_room", "home", [
    LINKS.ownRoom,
    `/rooms?room=${find("#waiting").dataset.room}`,
  ]),
  invited: look("invited", "friends", [ALERTS.join]),
  full: look("room_full", "friends"),
  expired: look("room_expired", "clock"),
  closed: { ...look("closed"), state: "room_closed" },
  host_playing: look("host_playing"),
  host_gone: look("host_gone"),
  played: look("played", "check", [JOINING.history, "/history"]),
  removed: look("removed_from_room"),
  declined: look("declined"),
  unfriended: look("unfriended"),
  unfriended_host: look("unfriended_host"),
  blocked_guest: look("blocked_guest", "block"),
  moved: look("moved", "door", [JOINING.seeRooms, "/rooms"]),
  playing: look("playing", "die"),
  got_up: look("got_up", "door", [JOINING.enterAgain]),
  left: look("left"),
};

/** @type {Partial<Record<ApiError["code"], Look>>} */
const REFUSALS = {
  unknown_room: ENDINGS.unknown,
  bad_room_id: look("bad_room_id", "link", TYPE_ID),
  own_room: ENDINGS.hosting,
  room_full: ENDINGS.full,
  room_expired: ENDINGS.expired,
  room_closed: look("room_closed"),
  removed_from_room: ENDINGS.removed,
};

/** Someone who is out of the room for one of these reasons may ask its host again. */
const MAY_ASK_AGAIN = ["left", "declined", "unfriended"];

/** @type {(look: Look, enter: () => unknown) => Panel} */
function panelOf({ state, words: [heading, text], picture, next: [label, path] }, enter) {
  const actions = [
    path ? link(label, path, "primary") : button(label, enter, "primary"),
    ...(MAY_ASK_AGAIN.includes(state) ? [button(JOINING.askAgain, enter)] : []),
    homeLink(),
  ];
  return { state, picture, heading, text, actions };
}

/** @type {(ending: Ending, enter: () => unknown) => Panel} */
export const endingPanel = (ending, enter) => panelOf(ENDINGS[ending], enter);

/** @type {(error: unknown, retry: () => unknown) => Panel} */
export function failurePanel(error, retry) {
  if (error instanceof ApiError) {
    if (error.code === "room_full" && error.gameId)
      return panelOf(
        { ...look("watchable", "eye", [JOINING.watch, gamePath(error.gameId)]), state: error.code },
        retry,
      );
    const known = REFUSALS[error.code];
    if (known) return panelOf(known, retry);
    if (error.game) return inMatchPanel(error.game.id, !error.game.match?.started);
    if (error.status === 401) return signedOutPanel(JOINING.failed);
  }
  return {
    state: "failed",
    picture: "warning",
    heading: JOINING.failed,
    text: messageOf(error),
    actions: [button(COMMON.retry, retry, "primary"), homeLink()],
  };
}
