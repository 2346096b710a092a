/** Whether this browser can be sent pushes. */

import { boot } from "../core/boot.js";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

export const isOnHomeScreen = () =>
  Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;

/** What stands in the way, if anything. */
export function obstacle() {
  if (boot.in_line) return "line";
  if (isIos() && !isOnHomeScreen()) return "homeScreen";
  if (!(navigator.serviceWorker && window.PushManager && window.Notification)) return "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}
