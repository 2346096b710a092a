/** Tells the player, once, what happened while they were away. Loaded only when there is news. */

import { request } from "../core/api.js";
import { hasBlocked, onBlocksChanged } from "../core/blocks.js";
import { boot } from "../core/boot.js";
import { challengePath, gamePath } from "../core/games.js";
import { navigate, tableAt } from "../core/navigation.js";
import { savedGame } from "../core/saved-games.js";
import { read, write } from "../core/storage.js";
import { politely, shortName } from "../strings/common.js";
import { RETURN } from "../strings/deals.js";
import { NEWS } from "../strings/news.js";
import { el } from "../ui/dom.js";
import { oneAtATime } from "../ui/forms.js";
import { toast } from "../ui/overlays.js";
import { MAX_TOASTS } from "./alerts.js";
import { isLeavingForMatch, liveMatch } from "./live-match.js";
import { isToldByRoomPage } from "./lobbies.js";
import { returnRivals, sendBack } from "./return-challenge.js";

/** @import {NewsItem} from "@yachtclub/types" */
/** @import {Choice} from "../ui/overlays.js" */

const OFFERS_KEY = "offers";
/** Home lists these among what waits for the player. */
const LISTED_AT_HOME = ["challenged", "rematch_offered"];

const told = new Set();
/** How to close each toast, and whom it is about. @type {Map<() => void, string | null>} */
const showing = new Map();
let someWait = false;

/** @param {NewsItem} item */
const pathOf = ({ game, challenge }) =>
  challenge ? challengePath(challenge) : game && gamePath(game);

/** @param {NewsItem} item */
const isOffer = ({ event }) => event === "rematch_offered";

function isAtOpenMatch() {
  const summary = savedGame(tableAt())?.summary;
  return summary?.mode === "room" && summary.open;
}

/** @param {NewsItem} item */
function markTold({ id }) {
  request("DELETE /api/news/{item_id}", { path: { item_id: id }, retry: true }).catch(() => {});
}

/** @param {NewsItem[]} news */
export function tell(news) {
  someWait = false;
  for (const item of news.filter(({ id }) => !told.has(id))) {
    const { id, event, user } = item;
    // A table or a challenge tells its own news.
    const isThere = pathOf(item) === location.pathname;
    const isListed = LISTED_AT_HOME.includes(event) && document.getElementById("awaited");
    const needless = isThere || isListed || isToldByRoomPage(event, user) || read(OFFERS_KEY)[id];
    // During a match, news of an earlier one would be taken for news of this one.
    const noRoom = !needless && (liveMatch() || isAtOpenMatch() || showing.size >= MAX_TOASTS);
    if (document.hidden || isLeavingForMatch() || noRoom) {
      someWait = true;
      continue;
    }
    told.add(id);
    // An offer stays on the server, and so on home, until its table has been seen.
    if (isOffer(item) && !isThere) noteAnnounced(news);
    else markTold(item);
    if (!needless) announce(item);
  }
}

/** @param {NewsItem[]} news */
function noteAnnounced(news) {
  const before = read(OFFERS_KEY);
  const offers = news.filter((item) => isOffer(item) && (told.has(item.id) || before[item.id]));
  write(OFFERS_KEY, Object.fromEntries(offers.map(({ id }) => [id, true])));
}

/** @type {(item: NewsItem) => Promise<Choice[]>} */
async function returnChoice({ challenge: id, user }) {
  if (!id || !user) return [];
  const rivals = await request("GET /api/challenges/{challenge_id}", {
    path: { challenge_id: id },
  }).then(returnRivals, () => []);
  return rivals.some((rival) => rival.user === user)
    ? [[RETURN.send, oneAtATime(() => sendBack(id, user))]]
    : [];
}

/** @param {NewsItem} item */
async function announce(item) {
  const { event, name, user } = item;
  const who = name ? politely(shortName(name)) : NEWS.deleted;
  // The player's own timeout may have been the last move.
  const isAlone = event === "match_finished" && user === boot.user?.id;
  const text = isAlone ? NEWS.ownMatchFinished : NEWS.events[event](who, item);
  const [path, list] = [pathOf(item), document.getElementById("news")];
  // The rooms page says in place what became of a room, unless there is something to go and see.
  if (list && (!path || event.startsWith("void_"))) return list.append(el("span", {}, text));
  let dismiss = () => {};
  const close = () => {
    dismiss();
    showing.delete(close);
    tellTheRest();
  };
  const go = (/** @type {string} */ address) => {
    dismiss();
    showing.delete(close);
    if (isOffer(item)) markTold(item);
    navigate(address);
  };
  showing.set(close, user);
  const label = tableAt() || LISTED_AT_HOME.includes(event) ? NEWS.open : NEWS.toResult;
  /** @type {Choice[]} */
  const choices = path ? [[label, () => go(path)]] : [];
  if (event === "overtaken") choices.push(...(await returnChoice(item)));
  if (showing.has(close)) dismiss = toast(text, { choices, lasting: true, onClose: close });
}

/** Asks again, since another tab or device may have told them meanwhile. */
async function tellTheRest() {
  if (!someWait || document.hidden) return;
  const reply = await request("GET /api/news").catch(() => null);
  if (reply) tell(reply.news);
}

document.addEventListener("visibilitychange", tellTheRest);
onBlocksChanged(() => {
  for (const [close, about] of showing) if (hasBlocked(about)) close();
  return false;
});
