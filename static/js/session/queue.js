/**
 * The search for a random opponent. The server drops a player from the queue when their socket
 * closes, so this queues again after each reconnection. A `carried` search is saved, and goes on in
 * later pages.
 */

import { boot, rulesetOf } from "../core/boot.js";
import { isSearchAt } from "../core/navigation.js";
import {
  isBanned,
  onLeaving,
  onResync,
  onState,
  send,
  socketState,
  subscribe,
} from "../core/socket.js";
import { read, remove, write } from "../core/storage.js";
import { NOTICES, SEARCH } from "../strings/session.js";
import { toast } from "../ui/overlays.js";
import { declineMatchesWhile, liveMatch, onLiveMatch } from "./live-match.js";

/** @import {Refusal} from "@yachtclub/types" */

/**
 * @typedef {object} Search
 * @property {string} ruleset
 * @property {number} since
 * @property {boolean} queued
 * @property {boolean} carried
 * @property {boolean} [crowded] The site is full, and the search starts once there is room.
 * @property {boolean} [cancelling] The player has cancelled, and the server has not confirmed it.
 */

const KEY = "search";
/** Long enough for a slow page to load; short enough that a later visit does not queue unasked. */
const CARRIED_FOR_MS = 30000;

const NOTE_ALIVE_MS = 4000;
const RESEND_SECONDS = 2;

/** @type {Set<(refusal?: Refusal) => void>} */
const listeners = new Set();
/** @type {Search | null} */
let search = null;
/** The latest `queue` or `unqueue` command. @type {{answered: boolean} | null} */
let latest = null;

export const currentSearch = () => search;

/**
 * @param {(refusal?: Refusal) => void} listener Told why, if the server ended the search.
 * @param {AbortSignal} [signal]
 */
export function onSearch(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener), { once: true });
}

/** @param {string} ruleset */
export function startSearch(ruleset) {
  change({ ruleset, since: Date.now(), queued: false, carried: false });
  tellServer();
}

/** Keeps the search going on the screens and pages that follow this one. */
export function carrySearch() {
  if (search) change({ ...search, carried: true });
}

/** The search is over only once the server says so: until then it may still find a match. */
export function cancelSearch() {
  if (search) change({ ...search, cancelling: true });
  tellServer();
}

/**
 * @param {Search | null} next
 * @param {Refusal} [refusal]
 */
function change(next, refusal) {
  search = next;
  if (next?.carried && !next.cancelling) noteAlive();
  else remove(KEY);
  for (const listener of listeners) listener(refusal);
}

function noteAlive() {
  if (search?.carried && !search.cancelling) save();
}

function save() {
  write(KEY, { ...search, user: boot.user?.id, aliveAt: Date.now() });
}

function tellServer() {
  if (!search) return;
  const command = { answered: false };
  const { ruleset, cancelling } = search;
  const sent = send(cancelling ? { type: "unqueue" } : { type: "queue", ruleset }, (refused) => {
    const crowded = refused?.error.code === "crowded";
    command.answered = true;
    // Asking sooner than told would keep a full site full.
    const wait = 1000 * (refused?.error.seconds ?? RESEND_SECONDS);
    if (refused?.error.retryable) setTimeout(() => command === latest && tellServer(), wait);
    const failed = refused && !refused.error.retryable;
    if (!search || command !== latest) return;
    if (failed) change(null, refused.error);
    else if (cancelling && !refused) change(null);
    else change({ ...search, crowded });
  });
  if (sent) latest = command;
}

function takeUpCarriedSearch() {
  const { ruleset, since, carried, user, aliveAt } = read(KEY);
  const own = user === boot.user?.id;
  const goesOn = own && carried && Date.now() - aliveAt < CARRIED_FOR_MS;
  change(
    goesOn
      ? { ruleset: rulesetOf(ruleset).id, since: Number(since), carried, queued: false }
      : null,
  );
  // The page /match searches by itself.
  if (own && !goesOn && !isSearchAt()) toast(SEARCH.lapsed);
}

export function resumeSearch() {
  takeUpCarriedSearch();
  addEventListener("pageshow", ({ persisted }) => persisted && takeUpCarriedSearch());
  // A search that the next page does not carry on ends here, and that page says so.
  onLeaving(() => search && !search.cancelling && save());
  onResync(tellServer);
  onState((state) => {
    if (state !== "ended" || !search) return;
    change(null);
    if (!isSearchAt()) toast(isBanned() ? NOTICES.banned : NOTICES.signedOut);
  });
  declineMatchesWhile(() => Boolean(search?.cancelling));
  onLiveMatch(() => search && liveMatch() && change(null));
  subscribe("queued", ({ ruleset }) => {
    if (!search) return;
    // The player has one ticket, and another tab may have changed its ruleset.
    change({ ...search, ruleset, queued: true });
  });
  subscribe("unqueued", () => {
    // While a command of this page is on its way, its own answer decides.
    if (search && latest?.answered !== false) change(null);
  });
  subscribe("error", ({ error }) => {
    // The server turned the whole socket away, so it will never answer the `queue` command.
    if (search && error.code === "too_many_sockets") change(null, error);
  });
  setInterval(() => socketState() === "open" && noteAlive(), NOTE_ALIVE_MS);
}
