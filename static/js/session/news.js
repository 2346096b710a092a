/** Tells the player, once, what happened while they were away. Loaded only when there is news. */

import { request } from "../core/api.js";
import { hasBlocked, onBlocksChanged } from "../core/blocks.js";
import { gamePath } from "../core/games.js";
import { politely, shortName } from "../strings/common.js";
import { NEWS } from "../strings/news.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { MAX_TOASTS } from "./alerts.js";
import { isLeavingForMatch, isOnScreen, liveMatch } from "./live-match.js";
import { isToldByRoomPage } from "./lobbies.js";

/** @import {NewsItem} from "@yachtclub/types" */

const told = new Set();
/** How to close each toast, and whom it is about. @type {Map<() => void, string | null>} */
const showing = new Map();
let someWait = false;

/** @param {NewsItem[]} news */
export function tell(news) {
  someWait = false;
  for (const { id, event, user, name, game } of news.filter((item) => !told.has(item.id))) {
    // The table tells how its own game ended.
    const needless = (game && isOnScreen(game)) || isToldByRoomPage(event, user);
    // During a match, news of an earlier one would be taken for news of this one.
    const noRoom = !needless && (liveMatch() || showing.size >= MAX_TOASTS);
    if (document.hidden || isLeavingForMatch() || noRoom) {
      someWait = true;
      continue;
    }
    told.add(id);
    request("DELETE /api/news/{item_id}", { path: { item_id: id }, retry: true }).catch(() => {});
    if (needless) continue;
    const text = NEWS.events[event](name ? politely(shortName(name)) : NEWS.deleted);
    const list = document.getElementById("news");
    const href = event === "challenged" ? "/challenges" : game && gamePath(game);
    if (list) list.append(el("span", {}, text));
    else showToast(href ? el("a", { href }, text) : text, user);
  }
}

/** @type {(text: HTMLElement | string, about: string | null) => void} */
function showToast(text, about) {
  const close = () => {
    dismiss();
    showing.delete(close);
    tellTheRest();
  };
  const dismiss = toast(text, { choices: [[NEWS.close, close]], lasting: true });
  showing.set(close, about);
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
