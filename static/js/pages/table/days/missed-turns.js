/** Plays back the turns that the player missed, as the table opens and when its tab is shown again. */

import { amendGame, savedGame } from "../../../core/saved-games.js";
import { stepsThrough } from "../steps.js";
import { firstMissed, rewind } from "./rewind.js";

/** @param {import("../table.js").Table} table */
export function showMissedTurns(table) {
  const { id, ended } = table.view;
  const { playback } = table;
  const [seat] = table.seats;
  // An old game from the history has nothing to catch up on.
  if (ended && !savedGame(id)) return;

  /** Notes that the player has seen it all, and gives the version that they had seen before. */
  const look = () => {
    const before = savedGame(id)?.watched;
    amendGame(id, () => ({ watched: { seat, version: table.view.version } }));
    // Two players of one game may share this browser.
    return before?.seat === seat ? before.version : 0;
  };
  const catchUp = () => {
    if (document.hidden) return;
    const { view, moves, ruleset } = table;
    const watched = look();
    const isOut = view.players[seat].left && !view.ended;
    if (isOut || playback.busy || Object.keys(moves).length < view.version) return;
    const from = firstMissed(view, moves, seat, watched);
    if (from === null) return;
    const before = rewind(view, moves, from, ruleset);
    playback.replay(before, stepsThrough(before, moves.slice(from), view));
  };
  // A phone's socket sleeps with its tab, so there the missed moves come all at once on waking.
  table.on("update", () => {
    if (document.hidden) return;
    const unseen = table.moves.slice(look()).filter((move) => move.by !== "cpu");
    if (unseen.length > 1) playback.replaying = true;
  });
  document.addEventListener("visibilitychange", catchUp, { signal: table.signal });
  catchUp();
}
