/** What the friends and rooms pages share: rows of people, and the form that opens a room. */

import { accountOf } from "../core/blocks.js";
import { rulesetOf } from "../core/boot.js";
import { setPreference } from "../core/preferences.js";
import { FRIENDS } from "../strings/friends.js";
import { LOBBY, ROOMS } from "../strings/rooms.js";
import { ALERTS } from "../strings/session.js";
import { el, fill, find } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { nameText } from "../ui/names.js";
import { opensCard, playerMark } from "../ui/people.js";
import { button, failure, redraw } from "../ui/widgets.js";
import {
  followStatuses,
  inviteInto,
  joinRoom,
  leaveRoom,
  openRoom,
  refreshFriends,
  uninvite,
  watchFriends,
} from "./friends.js";
import { isOverDays, sitsIn } from "./lobbies.js";
import { POLL_MS } from "./polling.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Friend, Person, Room} from "@yachtclub/types" */
/** @import {FriendsState} from "./friends.js" */

/** @param {Room} room */
export const termsOf = (room) => ROOMS.terms(rulesetOf(room.ruleset).name, room.clock, room.seats);

/**
 * @param {Person & import("../ui/people.js").Someone & {status?: string}} person
 * @param {Child} note
 * @param {...Child} controls
 */
export function personRow(person, note, ...controls) {
  const { id, name, status } = person;
  const account = accountOf(person);
  return el(
    "li",
    { class: "person", "data-key": id, "data-status": status },
    el(
      account ? "button" : "span",
      { class: "person-about", ...(account && opensCard(person)) },
      el("span", { class: "avatar" }, playerMark(person)),
      el(
        "span",
        { class: "person-text" },
        el("b", { class: "ellipsis" }, nameText(name)),
        note && el("small", {}, note),
      ),
    ),
    el("span", { class: "person-controls", role: "group", "aria-label": name }, controls),
  );
}

/**
 * Fills the list in a section, which shows only while it has someone in it.
 * @template Item
 * @param {string} selector
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} row
 */
export function showSection(selector, items, row) {
  const section = find(selector);
  section.hidden = !items.length;
  redraw(find("ul", section), items, () => items.map(row));
}

/** @param {Room} room */
export function invitationRow(room) {
  return personRow(
    room.host,
    termsOf(room),
    button(ALERTS.join, () => joinRoom(room.room_id), "primary"),
    button(ALERTS.decline, () => leaveRoom(room.room_id)),
  );
}

const STATUS_ORDER = ["online", "playing", "offline"];

/** Those who can play now come first. @param {Friend[]} friends */
export const byStatus = (friends) =>
  friends.toSorted(
    (a, b) =>
      STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
      a.name.localeCompare(b.name, "ja"),
  );

/**
 * What a friend's row says and offers while the player hosts a lobby.
 * @type {(lobby: Room, friend: Friend) => [note: string, control: Child]}
 */
export function lobbyStanding(lobby, friend) {
  const { id, status } = friend;
  if (sitsIn(lobby, id)) return [LOBBY.sitting, null];
  if (lobby.invitations.some((each) => each.id === id))
    return [LOBBY.invited, button(FRIENDS.cancel, () => uninvite(lobby, friend))];
  const look = status === "online" || isOverDays(lobby) ? "primary" : "";
  const isFree = status !== "playing" || isOverDays(lobby);
  return [
    FRIENDS.statuses[status],
    isFree && button(FRIENDS.invite, () => inviteInto(lobby, friend), look),
  ];
}

/**
 * Keeps a page drawn from the friends store. `#loading` shows the wait, and any failure.
 * @param {(state: FriendsState) => void} show
 */
export function drawFromFriends(show) {
  const loading = find("#loading");
  watchFriends(
    POLL_MS,
    (state) => {
      loading.hidden = true;
      show(state);
    },
    (error) => {
      loading.hidden = false;
      fill(loading, failure(error, refreshFriends));
    },
  );
  followStatuses();
}

/**
 * @param {HTMLElement} form
 * @param {{ruleset: string, clock?: string | null, invite?: string}} terms What to offer first, and for whom.
 * @param {(room: Room) => unknown} opened
 */
export function handleRoomForm(form, { invite, ...first }, opened) {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === "ruleset") radio.checked = radio.value === first.ruleset;
    if (radio.name === "clock" && radio.value === first.clock) radio.checked = true;
  }
  onSubmit(form, async ({ ruleset, clock, seats = "2" }) => {
    const body = {
      ruleset,
      clock: /** @type {Room["clock"]} */ (clock),
      invite,
      seats: Number(seats),
    };
    const room = await openRoom(body);
    setPreference("ruleset", ruleset);
    await opened(room);
  });
}
