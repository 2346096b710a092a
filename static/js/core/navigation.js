/**
 * Going to an address. The search, every table and every tournament are screens of one page, so
 * between those the page and its socket stay, and only the address changes.
 */

import { boot } from "./boot.js";
import { isOutdated } from "./reloading.js";

/** @type {(() => void) | undefined} */
let showAddress;
/** @type {(() => void)[]} */
const listeners = [];

/** The id of the game whose table is at this path, or "". */
export const tableAt = (path = location.pathname) => path.match(/^\/games\/(\w{1,64})$/)?.[1] ?? "";

/** The id of the tournament whose page is at this path, or "". */
export const tournamentAt = (path = location.pathname) =>
  path.match(/^\/t\/(\w{1,64})$/)?.[1] ?? "";

export const isSearchAt = (path = location.pathname) => path === "/match";

/** A page from before a deploy is loaded anew at its next change of screen. @param {URL} url */
function isScreen({ origin, pathname }) {
  // A guest's page has only the files of the screen that it was loaded for, and a table's.
  const isForPlayers = isSearchAt(pathname) || tournamentAt(pathname);
  const known =
    tableAt(pathname) || (boot.offline && pathname === "/") || (isForPlayers && boot.user?.named);
  return Boolean(showAddress && known) && origin === location.origin && !isOutdated();
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [options] `replace` leaves what is shown now out of the history.
 */
export function navigate(address, { replace = false } = {}) {
  const url = new URL(address, location.href);
  if (!isScreen(url)) return location[replace ? "replace" : "assign"](url);
  history[replace || url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  changeScreen();
}

/** @param {() => void} listener Called when another screen has taken the page. */
export function onNavigate(listener) {
  listeners.push(listener);
}

function changeScreen() {
  showAddress?.();
  for (const listener of listeners) listener();
}

/** @param {MouseEvent} click */
function followLink(click) {
  const link = click.target instanceof Element && click.target.closest("a");
  const elsewhere = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (!link || link.target || elsewhere || click.defaultPrevented) return;
  if (!isScreen(new URL(link.href))) return;
  click.preventDefault();
  navigate(link.href);
}

/**
 * For the page of play, once it has drawn its first screen.
 * @param {() => void} show Shows what the address says.
 */
export function handleScreens(show) {
  showAddress = show;
  for (const listener of listeners) listener();
  addEventListener("popstate", changeScreen);
  addEventListener("click", followLink);
}
