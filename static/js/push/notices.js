/** A page's part in the notices on show: it closes those about itself, and follows a tapped one. */

import { isSearchAt, navigate, onNavigate, tableAt } from "../core/navigation.js";

let isAttending = false;

/** @param {string} [path] Only those that lead here. */
async function close(path) {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notice of (await registration?.getNotifications()) ?? [])
    if (!path || notice.data === path) notice.close();
}

/** All of them, and the number on the app's icon. */
export async function closeNotices() {
  navigator.clearAppBadge?.().catch(() => {});
  await close();
}

/** Whether leaving this page would interrupt a live game, a wait for one, or a dialog. */
function isBusy() {
  if (document.querySelector("dialog[open]")) return true;
  if (tableAt()) return !document.querySelector("[data-result], #table[data-over-days]");
  return isSearchAt() || /^\/[rt]\//.test(location.pathname);
}

/** The other side is worker/opening.js. @param {MessageEvent} message */
function answerWorker({ data, ports: [port] }) {
  if (data.type === "where") port.postMessage({ path: location.pathname, isBusy: isBusy() });
  else if (data.type === "open") navigate(data.path);
}

export function attendToNotices() {
  if (isAttending) return;
  isAttending = true;
  const closeSeen = () => document.hidden || close(location.pathname);
  closeSeen();
  onNavigate(closeSeen);
  document.addEventListener("visibilitychange", closeSeen);
  navigator.serviceWorker.onmessage = answerWorker;
}
