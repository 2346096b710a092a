/** Whose page this is, and noticing when someone else is signed in. */

import { boot, isFromHistory } from "./boot.js";
import { isWriting } from "./reloading.js";
import { onChangeElsewhere, read, write } from "./storage.js";

/** Nobody can sign in or out without the server, so offline it is whoever was here last. */
const lastHere = boot.offline ? read("player").id : null;

export const pagePlayer = () => String(boot.user?.id ?? lastHere ?? "guest");

/** Tells other tabs, and the offline page, whose browser this now is. */
export const notePlayer = () => write("player", { id: pagePlayer(), at: Date.now() });

/** Whether a saved game is this player's, or nobody's. @param {{owner?: string | null}} game */
export const isOwn = ({ owner }) => !owner || owner === pagePlayer();

/** @param {string} account The one that is signed in. */
export function noteAccount(account) {
  const { last, several } = read("accounts");
  if (last !== account) write("accounts", { last: account, several: Boolean(several || last) });
}

/** Several accounts use this browser, so a guest's games may be anyone's. */
export const isSharedDevice = () => read("accounts").several === true;

/** Leaves the page if the player has changed. Without the server, the last fresh page has the say. */
export async function checkPlayer() {
  const { player } = await fetch("/api/session")
    .then(
      (response) => response.json(),
      () => ({ player: read("player").id }),
    )
    .catch(() => ({}));
  if (!player || player === pagePlayer() || document.hidden) return;
  if (isWriting()) return void setTimeout(checkPlayer, 300);
  document.body.hidden = true;
  // A reload could put the next player in this one's room or queue.
  if (boot.user && player !== "guest") location.replace("/");
  else location.reload();
}

document.addEventListener("visibilitychange", () => document.hidden || checkPlayer());
onChangeElsewhere("player", () => read("player").id === pagePlayer() || checkPlayer());
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || isFromHistory() || boot.offline) checkPlayer();
  else notePlayer();
});
