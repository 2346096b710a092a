/**
 * Announces invitations, friend requests and knocks (someone asking into the player's room) in
 * toasts, puts a dot on the link to the friends page, and keeps the player's lobby in mind.
 */

import { rulesetOf } from "../core/boot.js";
import { isSearchAt, navigate } from "../core/navigation.js";
import { read, write } from "../core/storage.js";
import { COMMON, shortName } from "../strings/common.js";
import { ALERTS } from "../strings/session.js";
import { el } from "../ui/dom.js";
import { oneAtATime } from "../ui/forms.js";
import { confirmDialog, toast } from "../ui/overlays.js";
import { countInvitations } from "./awaited.js";
import { befriend, joinRoom, leaveRoom, unfriend, watchFriends } from "./friends.js";
import { liveMatch, onLiveMatch } from "./live-match.js";
import { isOverDays, lobbyAtStake } from "./lobbies.js";

/** @import {FriendsState} from "./friends.js" */
/** @import {Choice} from "../ui/overlays.js" */
/** @typedef {{key: string, list: string, text: string, accept: Choice, decline?: Choice, once?: boolean}} Alert */

/** Every open tab asks, so this is slower than on the pages that show the lists. */
const POLL_MS = 60000;
const ANNOUNCED_KEY = "requests";
export const MAX_TOASTS = 3;

/** How to take down each toast that this page has shown. @type {Map<string, () => void>} */
const shown = new Map();
const dot = el(
  "span",
  { class: "pending" },
  el("span", { class: "visually-hidden" }, ALERTS.pending),
);

/**
 * Everything that waits for the player's answer. `list` selects the element that shows the same
 * thing, so that a page with that element needs no toast.
 * @param {FriendsState} state
 * @returns {Alert[]}
 */
function alertsOf({ incoming, hosting, invited }) {
  const knockers = hosting.flatMap((room) => room.waiting);
  const askers = incoming.filter(({ id }) => !knockers.some((knocker) => knocker.id === id));
  /** @type {Alert[]} */
  const alerts = [];
  for (const { id, name } of askers) {
    const text = ALERTS.request(shortName(name));
    alerts.push({
      key: id,
      list: "#incoming",
      text,
      accept: [ALERTS.accept, () => befriend({ user: id })],
      once: true,
    });
  }
  for (const person of knockers) {
    const headToHead = hosting.some((room) => room.seats === 2 && room.waiting.includes(person));
    alerts.push({
      key: `knock ${person.id}`,
      list: "#hosting, #incoming",
      text: ALERTS.knock(shortName(person.name)),
      accept: [headToHead ? ALERTS.admit : ALERTS.accept, () => befriend({ user: person.id })],
      decline: [ALERTS.decline, () => unfriend(person)],
    });
  }
  for (const room of invited) {
    const once = isOverDays(room);
    const game = once ? COMMON.overDays : rulesetOf(room.ruleset).name;
    alerts.push({
      key: `room ${room.room_id}`,
      list: once ? "#invited, #awaited" : "#invited",
      text: ALERTS.invitation(shortName(room.host.name), game),
      accept: [ALERTS.join, () => joinRoom(room.room_id)],
      decline: [ALERTS.decline, () => leaveRoom(room.room_id)],
      once,
    });
  }
  return alerts;
}

/** Someone who waits for an answer is shown until they get one. @param {Alert} alert */
function show({ text, accept, decline, once }) {
  /** @type {Choice[]} */
  const choices = [accept, ...(decline ? [decline] : [])].map(([label, run]) => [
    label,
    oneAtATime(run),
  ]);
  return toast(text, { choices, lasting: !once });
}

/** @param {FriendsState} state */
function announce(state) {
  // Nobody can be let in or joined during a match.
  const alerts = liveMatch() ? [] : alertsOf(state);
  for (const [key, dismiss] of shown) {
    if (alerts.some((alert) => alert.key === key)) continue;
    dismiss();
    shown.delete(key);
  }
  if (liveMatch()) return;

  // What can wait is announced once. Each page repeats knocks and live invitations, as someone waits.
  const told = read(ANNOUNCED_KEY);
  const patient = [
    ...state.incoming.map(({ id }) => id),
    ...alerts.flatMap(({ key, once }) => (once ? key : [])),
  ];
  write(ANNOUNCED_KEY, Object.fromEntries(patient.map((key) => [key, true])));
  const news = alerts.filter(({ key }) => !shown.has(key) && !told[key]);
  for (const [place, alert] of news.entries()) {
    const needless = document.querySelector(alert.list) || place < news.length - MAX_TOASTS;
    shown.set(alert.key, needless ? () => {} : show(alert));
  }
}

/** @param {FriendsState} state */
function markFriendsLink({ incoming, invited }) {
  if (!incoming.length && !invited.length) dot.remove();
  else document.querySelector('.site-nav a[href="/friends"]')?.append(dot);
}

/**
 * A search can find its match at once, so the question about a lobby comes before it.
 * @type {(click: MouseEvent, state: FriendsState) => Promise<void>}
 */
async function askBeforeSearch(click, state) {
  const link = click.target instanceof Element && click.target.closest("a");
  const atStake = link && isSearchAt(link.pathname) && lobbyAtStake(state);
  if (!atStake || click.defaultPrevented) return;
  click.preventDefault();
  if (await confirmDialog(atStake.question)) navigate(link.href);
}

export function showAlerts() {
  /** @type {FriendsState | undefined} */
  let latest;
  onLiveMatch(() => latest && announce(latest));
  document.addEventListener("click", (click) => latest && askBeforeSearch(click, latest));
  watchFriends(POLL_MS, (state) => {
    latest = state;
    announce(state);
    markFriendsLink(state);
    countInvitations(state.invited.length);
  });
}
