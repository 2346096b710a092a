/** The result's headline, and how much of a celebration the game has earned. */

import { isLarge } from "../../../board/seats.js";
import { deviceBest, savedGame } from "../../../core/saved-games.js";
import { addressed } from "../../../strings/common.js";
import { whyItEnded } from "../../../strings/endings.js";
import { RESULT } from "../../../strings/result.js";

/** @import {Table} from "../table.js" */

/**
 * @typedef {object} Outcome
 * @property {string} headline
 * @property {boolean} [happy] It is written in gold.
 * @property {boolean} [confetti]
 * @property {import("@yachtclub/types").View["players"][number]} [about] Their name comes first.
 */

/** As shares of the highest possible total. Best play averages about 0.6 of it. */
const DECENT = 0.45;
const GREAT = 0.75;

/** Only such a game has a dice check, and figures on its result. @param {import("@yachtclub/types").View} view */
export const wasRolledByServer = (view) => view.rolls > 0 && view.rolled_by === "server";

/** None for a watcher, or for a family at one device. @param {Table} table */
export const readersSeat = ({ shown, seats }) => (shown.mode === "local" ? undefined : seats[0]);

/** The personal best that this game beat. A first game beats none. @param {Table} table */
export function beatenBest({ shown: view, seats }) {
  const isBest = view.personal_best || deviceBest(view.ruleset)?.game === view.id;
  return isBest && seats.length ? savedGame(view.id)?.bestBefore : undefined;
}

/** @type {(table: Table) => Outcome} */
function soloOutcome(table) {
  const { shown: view, seats, ruleset } = table;
  const [player] = view.players;
  if (!seats.length) return { about: player, headline: RESULT.recordOf(player) };
  const share = player.total / ruleset.highest_total;
  const decent = share >= DECENT;
  if (view.rival && player.ending?.outcome) {
    const happy = player.ending.outcome === "win";
    const headline = RESULT.againstRival(player.total - view.rival.total);
    return { headline, happy, confetti: happy && decent };
  }
  if (beatenBest(table) !== undefined)
    return { headline: RESULT.newBest, happy: true, confetti: decent };
  if (share >= GREAT && !view.practice)
    return { headline: RESULT.great, happy: true, confetti: true };
  return { headline: RESULT.soloDone };
}

/** @type {(table: Table) => Outcome} */
function contestOutcome(table) {
  const { shown: view, seats } = table;
  const { winners, players } = view;
  const won = winners.some((seat) => seats.includes(seat));
  const mood = { happy: won, confetti: won };
  const own = players[readersSeat(table) ?? -1];
  if (isLarge(view)) {
    const names = winners.map((seat) => addressed(players[seat]));
    const headline = own?.place ? RESULT.ownPlace(own.place, own.left) : RESULT.champions(names);
    return { headline, ...mood };
  }
  if (winners.length > 1) return { headline: RESULT.draw };
  if (own) return { headline: won ? RESULT.win : RESULT.loss, ...mood };
  const winner = players[winners[0]];
  return { about: winner, headline: RESULT.winner(winner), ...mood };
}

/** @type {(table: Table) => Outcome} */
export function outcome(table) {
  const { ended, deal, practice, players } = table.shown;
  const { ending } = players[0];
  const isTold =
    ["too_late", "removed"].includes(ending?.cause ?? "") || (deal && ended === "void");
  if (ending && isTold) return { headline: whyItEnded(ending, players) };
  if (ended === "void" || ended === "abandoned") return { headline: RESULT[ended] };
  if (deal && ended === "resigned") return { headline: RESULT.gaveUp };
  const found = players.length === 1 ? soloOutcome(table) : contestOutcome(table);
  // Neither hints nor an opponent's leaving make an achievement.
  return { ...found, confetti: found.confetti && ended === "completed" && !practice };
}
