/** A table's first view, where the browser has been given it already and so need not ask. */

import { parseMasked } from "./blocks.js";
import { isFromHistory } from "./boot.js";
import { pagePlayer } from "./identity.js";
import { isHeld, savedGame } from "./saved-games.js";
import { read, remove, write } from "./storage.js";

/** @typedef {import("./saved-games.js").Reply & {now?: number}} Opening */

const KEY = "opening";
const FRESH_MS = 10_000;

/** A match or a tournament's game as the socket sent it, until its first move. @type {Opening | null} */
let newMatch = null;

/** @param {import("@yachtclub/types").View} game */
export function noteMatch(game) {
  if (game.version === 0) newMatch = { game };
  else if (game.id === newMatch?.game.id) newMatch = null;
}

/** It goes through storage, since the table may be on the next page. @param {Opening} reply */
export function carryNewGame(reply) {
  // Other games need their moves, and a match may change on the way.
  if (reply.game.version === 0 && !reply.game.match)
    write(KEY, { reply, player: pagePlayer(), at: Date.now() });
}

/** @type {(id: string) => Opening | null} */
function takeCarried(id) {
  const { reply, player, at } = read(KEY);
  remove(KEY);
  const isFresh = Math.abs(Date.now() - at) < FRESH_MS && savedGame(id)?.summary.version === 0;
  return player === pagePlayer() && isFresh ? reply : null;
}

/** The first view that the page's HTML carries, of a game or of a tournament. It is given once. */
export function takeEmbedded() {
  const script = document.getElementById("opening");
  script?.remove();
  return script && !isFromHistory() ? parseMasked(script.textContent ?? "") : null;
}

/**
 * Gives each only once, and none that may have changed on the way.
 * @param {string} id
 */
export function takeOpening(id) {
  /** @type {Opening | null} */
  const embedded = takeEmbedded();
  const known = [takeCarried(id), isHeld(savedGame(id)) ? null : embedded, newMatch];
  const found = known.find((each) => each?.game?.id === id);
  if (newMatch?.game.id === id) newMatch = null;
  return found;
}
