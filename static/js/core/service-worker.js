/** Registers the service worker, which keeps the offline page and shows pushes. */

import { boot, isFromHistory } from "./boot.js";

/** The first roll of a first visit has the line to itself. */
const AFTER_LOAD_MS = 2000;

/** Another build is another address, so the browser takes up each release with its first page. */
export const registerWorker = () =>
  navigator.serviceWorker.register(`/service-worker.js?build=${boot.build}`, {
    updateViaCache: "all",
  });

/** Whether this page's files and the offline page are at hand without a network. */
export const worksOffline = () =>
  Boolean(navigator.serviceWorker?.controller?.scriptURL.endsWith(boot.build));

/** Plain http and some chat apps' browsers have none, and go without. */
export function registerWorkerSoon() {
  if (!navigator.serviceWorker || boot.offline) return;
  // A page from the history may be of an earlier release.
  const register = () => isFromHistory() || registerWorker().catch(() => {});
  addEventListener("load", () => setTimeout(register, AFTER_LOAD_MS));
}
