/** Keeps browser storage and the table in step with each other. */

import { noteBest } from "../lib/bests.js";
import { noteRolls } from "../lib/evidence.js";
import { amendGame, gameKey, savedGame, saveGame } from "../lib/saved-games.js";
import { onChangeElsewhere } from "../lib/storage.js";
import { SealedTransport } from "./transport.js";

/** @import {Move, View} from "../lib/types.js" */

/**
 * Saves what a player's browser should remember of a new view.
 * @param {View} view
 * @param {Move[]} moves The last moves before it.
 * @param {boolean} sealed
 */
export function takeNotes(view, moves, sealed) {
  if (sealed) noteBest(view);
  // A game first seen after its end must not pass for one whose commitment was seen in time.
  else if (view.status === "playing" || savedGame(view.id)) saveGame(view, null);
  amendGame(view.id, ({ taps }) => ({ taps: taps?.version === view.version ? taps : null }));
  noteRolls(view, moves);
}

/**
 * Follows the moves and taps of the same game in another tab, or on another device.
 * @param {import("./table.js").Table} table
 */
export function followOtherTabs(table) {
  const { id, match } = table.view;
  const catchUp = () => {
    const { transport, view } = table;
    if (table.sending || match) return;
    const behind =
      transport instanceof SealedTransport ? transport.behind : view.status === "playing";
    if (behind) table.refresh();
  };
  onChangeElsewhere(gameKey(id), () => {
    const saved = savedGame(id);
    if (saved?.taps && !table.sending) table.taps = saved.taps;
    table.render();
    if (table.transport.sealed || (saved?.summary.version ?? 0) > table.view.version) catchUp();
  });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  addEventListener("pageshow", (event) => event.persisted && catchUp());
}
