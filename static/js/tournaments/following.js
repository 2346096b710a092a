/** Follows a tournament by the socket, and by a slow poll while the socket brings nothing. */

import { request } from "../core/api.js";
import { onResync, onState, send, subscribe } from "../core/socket.js";
import { later, poll } from "../core/timers.js";

/** @import {TournamentBoard, TournamentEntry} from "@yachtclub/types" */

/**
 * The board's lists have the first 20 or, before the start, the newest 40. A polled one has all.
 * @typedef {{board: TournamentBoard, entry: TournamentEntry | null}} Followed
 */
/** @typedef {(followed: Followed | null) => void} Listener Null means not found, and is the last. */

export const POLL_MS = 5000;
/** An entry comes just before the board that it fits, unless the board has not changed. */
const WAIT_FOR_BOARD_MS = 100;
/** The next screen may follow the same tournament. */
const LINGER_MS = 3000;

/** A socket follows one tournament at most. @type {Feed | undefined} */
let feed;

class Feed {
  /** @type {Set<Listener>} */
  #listeners = new Set();
  #lifetime = new AbortController();
  /** @type {Followed | undefined} */
  #latest;
  /** @type {TournamentEntry | null} */
  #entry = null;
  #entryTimer = 0;
  /** Whether this connection has brought a board. */
  #isLive = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    const { signal } = this.#lifetime;
    const fetchNow = poll(() => this.#fetchUnlessLive(), POLL_MS, signal);
    subscribe("board", ({ board }) => board.id === id && this.#onBoard(board), signal);
    subscribe(
      "entry",
      ({ tournament, entry }) => tournament === id && this.#onEntry(entry),
      signal,
    );
    subscribe("error", ({ error }) => error.tournament_id === id && this.#lose(), signal);
    onState(() => {
      this.#isLive = false;
    }, signal);
    onState((state) => state === "open" || this.#latest || fetchNow(), signal);
    onResync(() => this.#ask(), signal);
  }

  /** @type {(listener: Listener, signal: AbortSignal) => void} */
  add(listener, signal) {
    this.#listeners.add(listener);
    queueMicrotask(() => this.#latest && this.#listeners.has(listener) && listener(this.#latest));
    const remove = () => {
      this.#listeners.delete(listener);
      later(() => this.#listeners.size || this.end(), LINGER_MS, this.#lifetime.signal);
    };
    signal.addEventListener("abort", remove, { signal: this.#lifetime.signal });
  }

  end() {
    feed = undefined;
    this.#lifetime.abort();
    this.#listeners.clear();
    send({ type: "follow", tournament: null }, () => {});
  }

  #ask() {
    send({ type: "follow", tournament: this.id }, (refused) => {
      if (refused?.error.code === "not_found") this.#lose();
    });
  }

  /** @param {TournamentBoard} board */
  #onBoard(board) {
    this.#isLive = true;
    this.#tell(board);
  }

  /** @param {TournamentEntry | null} entry */
  #onEntry(entry) {
    this.#entry = entry;
    clearTimeout(this.#entryTimer);
    const tell = () => this.#isLive && this.#latest && this.#tell(this.#latest.board);
    this.#entryTimer = setTimeout(tell, WAIT_FOR_BOARD_MS);
  }

  async #fetchUnlessLive() {
    if (this.#isLive) return;
    // An open socket may have refused for the moment.
    this.#ask();
    const view = await request("GET /api/tournaments/{tournament_id}", {
      path: { tournament_id: this.id },
      retry: false,
    }).catch(({ code }) => void (code === "not_found" && this.#lose()));
    if (!view || this.#isLive) return;
    this.#entry = view.entry;
    this.#tell(view);
  }

  /** @param {TournamentBoard} board */
  #tell(board) {
    clearTimeout(this.#entryTimer);
    const followed = { board, entry: this.#entry };
    this.#latest = followed;
    for (const listener of this.#listeners) listener(followed);
  }

  #lose() {
    if (feed !== this) return;
    const listeners = [...this.#listeners];
    this.end();
    for (const listener of listeners) listener(null);
  }
}

/**
 * Calls `listener` with the tournament as it stands, and at each change, until `signal` fires.
 * Following another tournament ends the following of this one.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {Listener} listener
 */
export function followTournament(id, signal, listener) {
  if (signal.aborted) return;
  if (feed?.id !== id) feed?.end();
  feed ??= new Feed(id);
  feed.add(listener, signal);
}
