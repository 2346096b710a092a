/** Toasts for invitations, knocks and friend requests, and a dot on the link to the friends page. */

import { rulesetOf } from "../lib/boot.js";
import { el } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { subscribe } from "../lib/socket.js";
import { read, write } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { ALERTS } from "../strings/online.js";
import { befriend, joinRoom, watchCircle } from "./circle.js";
import { liveMatch } from "./live-match.js";

/** @import {Circle} from "./circle.js" */
/** @typedef {{key: string, list: string, text: string, label: string, run: () => unknown}} Alert */

/** Every open tab asks, so this is slower than on the pages that show the lists. */
const POLL_MS = 60000;
const TOLD_KEY = "requests";
const MOST_AT_ONCE = 3;
const LONGEST_NAME = 8;

/** How to take down each toast that this page has shown. @type {Map<string, () => void>} */
const shown = new Map();
const dot = el(
  "span",
  { class: "pending" },
  el("span", { class: "visually-hidden" }, ALERTS.pending),
);

/** On the table a toast has two short lines, which a long name would fill. @param {string} name */
function short(name) {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * `list` selects what makes the toast needless on a page that has it.
 * @param {Circle} circle
 * @returns {Alert[]}
 */
function alertsOf({ incoming, hosting, invited }) {
  const knockers = hosting.flatMap((room) => room.waiting);
  const askers = incoming.filter(({ id }) => !knockers.some((knocker) => knocker.id === id));
  return [
    ...askers.map(({ id, name }) => ({
      key: id,
      list: "#incoming",
      text: ALERTS.request(short(name)),
      label: ALERTS.accept,
      run: () => befriend({ user: id }),
    })),
    ...knockers.map(({ id, name }) => ({
      key: `knock ${id}`,
      list: "#hosting, #incoming",
      text: ALERTS.knock(short(name)),
      label: ALERTS.admit,
      run: () => befriend({ user: id }),
    })),
    ...invited.map((room) => ({
      key: `room ${room.room_id}`,
      list: "#invited",
      text: ALERTS.invitation(short(room.host.name), rulesetOf(room.ruleset).name),
      label: ALERTS.join,
      run: () => joinRoom(room.room_id),
    })),
  ];
}

/** @param {Circle} circle */
function announce(circle) {
  const alerts = alertsOf(circle);
  for (const [key, dismiss] of shown) {
    if (alerts.some((alert) => alert.key === key)) continue;
    dismiss();
    shown.delete(key);
  }
  if (liveMatch()) return;

  // Someone waits behind a knock or an invitation, so each page repeats those; a request can wait.
  const told = read(TOLD_KEY);
  write(TOLD_KEY, Object.fromEntries(circle.incoming.map(({ id }) => [id, true])));
  const news = alerts.filter(({ key }) => !shown.has(key) && !told[key]);
  for (const [place, { key, list, text, label, run }] of news.entries()) {
    const needless = document.querySelector(list) || place < news.length - MOST_AT_ONCE;
    shown.set(key, needless ? () => {} : toast(text, { action: { label, run: oneAtATime(run) } }));
  }
}

/** @param {Circle} circle */
function markFriendsLink({ incoming, invited }) {
  if (!incoming.length && !invited.length) dot.remove();
  else document.querySelector('.site-nav a[href="/friends"]')?.append(dot);
}

export function showAlerts() {
  /** @type {Circle["hosting"]} */
  let hosting = [];
  subscribe("room", ({ room_id: id, event }) => {
    const friend = hosting.find((room) => room.room_id === id)?.invited;
    if (friend && event === "declined" && !document.getElementById("hosting")) {
      toast(ALERTS.declined(short(friend.name)));
    }
  });
  watchCircle(POLL_MS, (circle) => {
    hosting = circle.hosting;
    announce(circle);
    markFriendsLink(circle);
  });
}
