/** What the friends and rooms pages share: rows of people, and the form that opens a room. */

import { request } from "../core/api.js";
import { accountOf } from "../core/blocks.js";
import { rulesetOf } from "../core/boot.js";
import { setPreference } from "../core/preferences.js";
import { ROOMS } from "../strings/rooms.js";
import { ALERTS } from "../strings/session.js";
import { el, fill, find } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { opensCard, playerMark } from "../ui/people.js";
import { button, failure, redraw } from "../ui/widgets.js";
import { closeRoom, followStatuses, joinRoom, refreshFriends, watchFriends } from "./friends.js";
import { POLL_MS } from "./polling.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Person, Room} from "@yachtclub/types" */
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
        el("b", { class: "ellipsis" }, name),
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
    button(ALERTS.decline, () => closeRoom(room)),
  );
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
 * @param {{ruleset: string, invite?: string}} terms The ruleset to offer first, and for whom.
 * @param {() => unknown} opened
 */
export function handleRoomForm(form, { ruleset: first, invite }, opened) {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === "ruleset") radio.checked = radio.value === first;
  }
  onSubmit(form, async ({ ruleset, clock, seats = "2" }) => {
    const body = {
      ruleset,
      clock: /** @type {Room["clock"]} */ (clock),
      invite,
      seats: Number(seats),
    };
    await request("POST /api/rooms", { body });
    setPreference("ruleset", ruleset);
    await opened();
  });
}
