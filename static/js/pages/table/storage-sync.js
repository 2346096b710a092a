/** Saves the table's progress in browser storage, and follows what other tabs save there. */

import { noteRolls } from "../../core/dice-notes.js";
import { liveTournamentOf } from "../../core/games.js";
import { amendGame, gameKey, noteBest, savedGame, saveGame } from "../../core/saved-games.js";
import { onChangeElsewhere } from "../../core/storage.js";

/** @import {Move, View} from "@yachtclub/types" */

/**
 * Saves what a player's browser should remember of a new view.
 * @param {View} view
 * @param {Move[]} moves The last moves before it.
 * @param {boolean} hasToken
 */
export function saveProgress(view, moves, hasToken) {
  if (hasToken) noteBest(view);
  // A game first seen after its end is not saved: the dice check would trust its late commitment.
  else if (view.status === "playing" || savedGame(view.id)) saveGame({ game: view });
  amendGame(view.id, ({ taps }) => ({ taps: taps?.version === view.version ? taps : null }));
  noteRolls(view, moves);
}

/**
 * Follows the moves and taps of the same game in another tab, or on another device.
 * @param {import("./table.js").Table} table
 */
export function followOtherTabs(table) {
  const { id, match } = table.view;
  const hasSocket = match || liveTournamentOf(table.view);
  const { signal } = table;
  const catchUp = () => {
    const { transport, view } = table;
    if (table.sending || hasSocket) return;
    if (transport.behind ?? view.status === "playing") table.refresh();
  };
  onChangeElsewhere(
    gameKey(id),
    () => {
      const saved = savedGame(id);
      if (saved?.taps && !table.sending) table.taps = saved.taps;
      table.render();
      if (table.transport.hasToken || (saved?.summary.version ?? 0) > table.view.version) catchUp();
    },
    signal,
  );
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  addEventListener("pageshow", (event) => event.persisted && catchUp(), { signal });
}
