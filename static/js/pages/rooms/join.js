/**
 * An invite link's page: joins the room, and waits at its door or in its lobby. Only following the
 * link joins. A reload or Back shows how the visit stands, so nobody who is out comes in by that.
 */

import { ApiError, request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { serverNow } from "../../core/server-time.js";
import { coalesced } from "../../core/timers.js";
import { pushOffer } from "../../push/offer.js";
import { termsOf } from "../../session/friend-widgets.js";
import { leaveRoom } from "../../session/friends.js";
import { enterRoomMatch, isLeavingForMatch, onLiveMatch } from "../../session/live-match.js";
import { isOverDays, lobbyAtStake, sitsIn } from "../../session/lobbies.js";
import { POLL_MS, pollBesideSocket, refetchOnNotices } from "../../session/polling.js";
import { JOINING, ROOMS } from "../../strings/rooms.js";
import { SEARCH } from "../../strings/session.js";
import { find, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { setSentence } from "../../ui/names.js";
import { confirmDialog } from "../../ui/overlays.js";
import { showPanel } from "../../ui/waiting-panel.js";
import { redraw } from "../../ui/widgets.js";
import { endingPanel, failurePanel } from "./endings.js";
import { seatList } from "./lobby.js";

/** @import {Room} from "@yachtclub/types" */
/** @import {Ending} from "./endings.js" */
/** @typedef {{host?: string, expiresAt?: number, ending?: Ending}} Visit As this page last saw it. */

const STARTING = {
  state: "starting",
  picture: "check",
  heading: JOINING.starting,
  text: SEARCH.opening,
};
/**
 * A newcomer, or someone who left of their own accord. Whom the host sent away asks by a button.
 * @type {Ending[]}
 */
const JOINS_BY_LINK = [
  "unknown",
  "invited",
  "got_up",
  "left",
  "moved",
  "playing",
  "blocked_guest",
  "unfriended_host",
];

const key = new URLSearchParams(location.search).get("key");
/** Whether the key is right. Without that, the ID may be a guess, so the host goes unnamed. */
const hasKey = find("#waiting").hasAttribute("data-has-key");
const path = { room_id: find("#waiting").dataset.room ?? "" };

/** Whether the page shows the visit as the server has it, and not an attempt to join. */
let following = false;

/** @returns {Visit | undefined} */
const lastSeen = () => history.state?.visit;

/** @param {Visit} seen */
function remember(seen) {
  following = true;
  history.replaceState({ ...history.state, visit: { ...lastSeen(), ...seen } }, "");
}

/** @param {import("../../ui/waiting-panel.js").Panel} panel */
const end = (panel) => showPanel(isLeavingForMatch() ? STARTING : panel);

/** @type {(error: unknown, retry: () => unknown) => void} */
function fail(error, retry) {
  following = false;
  end(failurePanel(error, retry));
}

/** A room that the player was in is unknown only once it has gone, with its host or with time. */
function whyUnknown() {
  const { ending, expiresAt = 0 } = lastSeen() ?? {};
  return ending ?? (expiresAt <= serverNow() ? "expired" : "host_gone");
}

/** @param {Ending} given */
function showEnding(given) {
  // Only a refused join says whether the match can be watched.
  if (given === "full") return void join();
  const ending = given === "unknown" ? whyUnknown() : given;
  remember(ending === "invited" ? {} : { ending });
  end(endingPanel(ending, enter));
}

/** @param {Room} room */
function showRoom(room) {
  if (room.game) return enterRoomMatch(room.game, isOverDays(room));
  remember({ host: room.host.id, expiresAt: room.expires_at, ending: undefined });
  const isSeated = sitsIn(room, boot.user?.id ?? "");
  setText(find("#waiting h1"), isSeated ? JOINING.seated : JOINING.waiting);
  const asked = JOINING.asked(hasKey ? room.host.name : null, room.seats);
  const waiting = key && !hasKey ? JOINING.staleLink(asked) : asked;
  const seated = isOverDays(room) ? JOINING.seatedOverDays : JOINING.seatedText;
  setSentence(find("#asked"), isSeated ? seated : waiting);
  find("#over-days").hidden = !isOverDays(room);
  setText(find("#over-days p"), ROOMS.mayClose + JOINING.openUntil(room.expires_at));
  setText(find("#cancel"), isSeated ? JOINING.leaveSeat : JOINING.stopWaiting);
  redraw(find("#lobby"), room.seated, () => isSeated && seatList(room));
  setText(find("#terms"), termsOf(room));
  find("#knocked").hidden = false;
  showPanel(null);
}

const readVisit = () => request("GET /api/rooms/{room_id}/visit", { path });

/** @param {Awaited<ReturnType<typeof readVisit>>} visit */
const show = ({ room, ending }) => (room ? showRoom(room) : showEnding(ending ?? "unknown"));

const check = coalesced(async () => {
  if (!following) return;
  try {
    const visit = await readVisit();
    if (following) show(visit);
  } catch (error) {
    // A passing failure leaves the wait as it is; the next check tries again.
    if (following && !(error instanceof ApiError && error.retryable)) fail(error, open);
  }
});

async function join() {
  following = false;
  try {
    const { game, room } = await request("POST /api/rooms/join", {
      body: { ...path, key },
      retry: true,
    });
    if (game) return enterRoomMatch(game.id, game.match?.over_days);
    if (room) showRoom(room);
    // The host's answer may have overtaken this reply.
    check();
  } catch (error) {
    fail(error, enter);
  }
}

/**
 * Someone who would rather keep their present lobby is taken to it.
 * @param {import("../../session/lobbies.js").OwnRooms} rooms
 */
async function joinUnlessKept(rooms) {
  const atStake =
    !find("#waiting").hasAttribute("data-over-days") && lobbyAtStake(rooms, path.room_id);
  if (atStake && !(await confirmDialog(atStake.question))) location.replace(atStake.path);
  else await join();
}

const enter = async () => joinUnlessKept(await request("GET /api/rooms"));

/**
 * The right key also lets in someone who had asked without it, whatever the answer was.
 * @param {Awaited<ReturnType<typeof readVisit>>} visit
 */
function joinsByLink({ room, ending }) {
  if (room) return hasKey && !room.game && !sitsIn(room, boot.user?.id ?? "");
  if (ending === "declined" || ending === "unfriended") return hasKey;
  return ending && JOINS_BY_LINK.includes(ending);
}

async function open() {
  try {
    const [visit, rooms] = await Promise.all([readVisit(), request("GET /api/rooms")]);
    if (!lastSeen() && joinsByLink(visit)) return await joinUnlessKept(rooms);
    show(visit);
    // A notice may have come meanwhile.
    check();
  } catch (error) {
    fail(error, open);
  }
}

find("#over-days p").after(pushOffer("turn") ?? "");
find("#cancel").onclick = oneAtATime(async () => {
  await leaveRoom(path.room_id);
  await check();
});
onLiveMatch(() => isLeavingForMatch() && end(STARTING));
refetchOnNotices(check);
pollBesideSocket(check, POLL_MS);
open();
