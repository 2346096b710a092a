/** Offers to add the site to the Home Screen, once, to someone who has played a few games. */

import { boot } from "../../core/boot.js";
import { savedGames } from "../../core/saved-games.js";
import { read, write } from "../../core/storage.js";

const KEY = "home-screen";
const GAMES_FIRST = 3;

export async function offerHomeScreen() {
  const played = savedGames().filter(({ summary }) => summary.ended === "completed");
  const isPhone = matchMedia("(pointer: coarse), (max-width: 699px)").matches;
  if (read(KEY).offered || played.length < GAMES_FIRST || !isPhone || boot.in_line) return;
  /** Chromium hands over its own dialog, soon after the page has loaded. @type {Event | undefined} */
  let own;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    own = event;
  });
  (await import("../../push/home-screen.js")).offerToInstall(() => own);
  write(KEY, { offered: true });
}
