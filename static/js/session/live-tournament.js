/** Tracks the player's game in a tournament, and goes to its table when that starts. */

import { boot } from "../core/boot.js";
import { liveTournamentOf } from "../core/games.js";
import { isSearchAt, tournamentAt } from "../core/navigation.js";
import { noteMatch } from "../core/openings.js";
import { savedGame } from "../core/saved-games.js";
import { onState, subscribe } from "../core/socket.js";
import { ARRIVAL } from "../strings/session.js";
import { goToTable, isOnScreen, liveMatch } from "./live-match.js";
import { cancelSearch, currentSearch } from "./queue.js";

const changes = new EventTarget();
const heardOf = new Set();
/** @type {string | null} */
let live = null;

/** The id of the game. */
export const liveTournamentGame = () => live;

/** @param {() => void} listener */
export function onLiveTournament(listener) {
  changes.addEventListener("change", listener);
}

/** @param {string | null} id */
function setLive(id) {
  if (live === id) return;
  live = id;
  changes.dispatchEvent(new Event("change"));
}

/** @param {{game: import("@yachtclub/types").View}} message */
function onGame({ game }) {
  const tournament = liveTournamentOf(game);
  if (game.ended && game.id === live) setLive(null);
  if (!tournament || game.players[0].user !== boot.user?.id) return;
  // Whoever has been at its table has left that by choice.
  const isKnown = heardOf.has(game.id) || savedGame(game.id) || isOnScreen(game.id);
  const isNew = game.version === 0 && !isKnown;
  heardOf.add(game.id);
  noteMatch(game);
  if (game.ended) return;
  // A match has an opponent and a clock of its own, so it is left only by choice.
  if (isNew && !liveMatch()) {
    if (currentSearch()) cancelSearch();
    goToTable(game.id, ARRIVAL.tournament, tournamentAt() === tournament || isSearchAt());
  }
  setLive(game.id);
}

export function followTournamentGames() {
  subscribe("game", onGame);
  // It may have ended meanwhile, and if not it is sent again.
  onState((state) => state === "open" && setLive(null));
}
