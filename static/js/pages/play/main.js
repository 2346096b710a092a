/**
 * The page of play. It shows the search, a table or a tournament, as the address says. As the offline
 * page, it shows a game on this device, or else what can be played there.
 */

import { boot } from "../../core/boot.js";
import { handleScreens, tableAt, tournamentAt } from "../../core/navigation.js";
import { savedGame } from "../../core/saved-games.js";
import { find } from "../../ui/dom.js";
import { guard } from "../../ui/tap-guard.js";
import { mountTable, preloadMatch, preloadTournament } from "../table/mount.js";

const screen = find("#screen");
/** All that a screen listens to or waits for ends with this. */
let lifetime = new AbortController();

/** @param {AbortSignal} signal */
async function showSearch(signal) {
  // A browser never tries a failed import again.
  const search = await import("./search.js").catch(() => location.reload());
  if (signal.aborted) return;
  search?.mountSearch(screen, signal);
  preloadMatch();
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
async function showTable(id, signal) {
  const table = await mountTable(screen, id, signal);
  if (table?.view.match && table.seats.length) import("./search.js").catch(() => {});
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
async function showTournament(id, signal) {
  const tournament = await import("../tournaments/screen.js").catch(() => location.reload());
  if (signal.aborted) return;
  tournament?.mountTournament(screen, id, signal);
  if (boot.user) preloadTournament();
}

/** @param {AbortSignal} signal */
async function showOffline(signal) {
  const { mountOffline } = await import("../offline/screen.js");
  if (!signal.aborted) mountOffline(screen, signal);
}

function show() {
  // That was for the service worker, and a reload should try the server again.
  if (location.search === "?offline") history.replaceState(null, "", location.pathname);
  lifetime.abort();
  lifetime = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  screen.replaceChildren();
  const id = boot.offline && !savedGame(tableAt())?.device ? "" : tableAt();
  document.body.classList.toggle("at-table", Boolean(id));
  if (id) return showTable(id, lifetime.signal);
  if (boot.offline) return showOffline(lifetime.signal);
  const tournament = tournamentAt();
  return tournament ? showTournament(tournament, lifetime.signal) : showSearch(lifetime.signal);
}

/** Does what a page load would, and keeps the second half of a double tap off the new screen. */
async function change() {
  const shown = show();
  const { signal } = lifetime;
  scrollTo(0, 0);
  await shown;
  if (signal.aborted) return;
  guard(document.body);
  if (document.activeElement === document.body) screen.querySelector("h1")?.focus();
}

show();
handleScreens(change);
