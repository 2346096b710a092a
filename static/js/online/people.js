/** Lists of people, each with what can be done about them. */

import { rulesetOf } from "../lib/boot.js";
import { el, fill, find } from "../lib/dom.js";
import { ALERTS, ROOMS } from "../strings/online.js";
import { closeRoom, joinRoom, refreshCircle, watchCircle } from "./circle.js";
import { POLL_MS } from "./freshness.js";
import { button, failure, redraw } from "./parts.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Person} from "../lib/types.js" */
/** @import {Circle, Room} from "./circle.js" */

/** @param {Room} room */
export const termsOf = (room) => ROOMS.terms(rulesetOf(room.ruleset).name, room.clock);

/**
 * @param {Person & {status?: string}} person
 * @param {Child} note
 * @param {...Child} controls
 */
export function personRow({ id, name, status }, note, ...controls) {
  const [initial] = name.normalize("NFKC").match(/[\p{L}\p{N}]/u) ?? [];
  return el(
    "li",
    { class: "person", "data-key": id, "data-status": status },
    el("span", { class: "avatar", "aria-hidden": true }, initial),
    el(
      "span",
      { class: "person-text" },
      el("b", { class: "ellipsis" }, name),
      note && el("small", {}, note),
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
    button(ROOMS.decline, () => closeRoom(room)),
  );
}

/**
 * Keeps a page drawn from the player's circle. `#loading` holds the wait, and any failure.
 * @param {(circle: Circle) => void} show
 */
export function showCircle(show) {
  const loading = find("#loading");
  watchCircle(
    POLL_MS,
    (circle) => {
      loading.hidden = true;
      show(circle);
    },
    (error) => {
      loading.hidden = false;
      fill(loading, failure(error, refreshCircle));
    },
  );
  refreshCircle();
}
