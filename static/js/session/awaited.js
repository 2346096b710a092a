/** What waits for the player, as the socket tells it. The tab's title and the app's badge count it. */

import { onCaughtUp, onLeaving, onState, subscribe } from "../core/socket.js";
import { setWaitingCount } from "../ui/title.js";

/** @import {NewsItem} from "@yachtclub/types" */
/** @typedef {import("@yachtclub/types").Reply<"GET /api/awaited">} Awaited */

/** @type {Awaited} */
const NOTHING = { turns: [], challenges: [] };

const changes = new EventTarget();
let latest = NOTHING;
let invitations = 0;
/** @type {NewsItem[]} */
let untold = [];
/** Whether the present connection has said, if only by its silence. */
let isTold = false;

export const awaited = () => latest;

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export function onAwaited(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** Also gives the news that came before the caller was loaded. @param {(news: NewsItem[]) => void} listener */
export function onNews(listener) {
  if (untold.length) listener(untold);
  subscribe("news", ({ news }) => listener(news));
}

function count() {
  if (isTold) setWaitingCount(latest.turns.length + latest.challenges.length + invitations);
}

/** @param {number} rooms */
export function countInvitations(rooms) {
  invitations = rooms;
  count();
}

/** @param {Awaited} told */
function learn(told) {
  latest = told;
  isTold = true;
  count();
  changes.dispatchEvent(new Event("change"));
}

export function followAwaited() {
  subscribe("awaited", learn);
  subscribe("news", ({ news }) => {
    untold = news;
  });
  onCaughtUp(() => isTold || learn(NOTHING));
  onLeaving(() => {
    isTold = false;
  });
  onState((state) => {
    isTold = false;
    if (state !== "ended") return;
    invitations = 0;
    learn(NOTHING);
  });
}
