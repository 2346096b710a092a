/** The games that can be continued: token games from this browser, stored ones from the server. */

import { boot } from "../../core/boot.js";
import { isOwn } from "../../core/identity.js";
import { isGuestAttempt, isOpen, isPlayed, savedGames, summarize } from "../../core/saved-games.js";
import { serverNow } from "../../core/server-time.js";
import { MODE_NAMES } from "../../strings/common.js";

/** @import {Summary} from "../../core/saved-games.js" */
/** @typedef {{id: string, summary: Summary, owner?: string | null}} OpenGame */

/**
 * Those that count for nobody or for this player, with the played ones first.
 * @returns {OpenGame[]}
 */
export function tokenGames() {
  return savedGames()
    .filter((game) => isOpen(game) && game.summary.mode in MODE_NAMES)
    .filter((game) => !isGuestAttempt(game) || serverNow() < Number(game.summary.deal?.revealed_by))
    .filter(isOwn)
    .sort((a, b) => Number(isPlayed(b)) - Number(isPlayed(a)));
}

/**
 * Without the games of challenges and tournaments and those over days, which have their own lists.
 * @param {import("@yachtclub/types").View[]} open
 * @returns {OpenGame[]}
 */
export function storedGames(open) {
  const views = open.filter(
    ({ practice, deal, match }) =>
      practice || !(deal?.challenge || deal?.tournament || match?.over_days),
  );
  return views.map((view) => {
    const own = view.players.filter((player) => player.user === boot.user?.id);
    const players = [...own, ...view.players.filter((player) => !own.includes(player))];
    const names = players.map((player) => player.name);
    return { id: view.id, summary: { ...summarize({ ...view, players }), names } };
  });
}

/**
 * The one that ソロプレイ continues.
 * @param {OpenGame[]} games
 * @param {string} ruleset
 */
export function soloAmong(games, ruleset) {
  const rolledBy = boot.offline ? "device" : "server";
  return games.find(
    ({ summary }) =>
      summary.mode === "solo" &&
      (summary.rolled_by ?? "server") === rolledBy &&
      !summary.practice &&
      !summary.deal &&
      summary.ruleset === ruleset,
  );
}
