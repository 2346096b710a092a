/** The result's small lines: what went well, where the total stands, how the game ended, and what it counts for. */

import { isLarge } from "../../../board/seats.js";
import { ATTACH_PATH, boot } from "../../../core/boot.js";
import { canBeRival } from "../../../core/games.js";
import { deviceBest, isGuestSolo } from "../../../core/saved-games.js";
import { RIVAL_GONE, whyItEnded } from "../../../strings/endings.js";
import { MATCH } from "../../../strings/match.js";
import { RESULT, STANDING } from "../../../strings/result.js";
import { html, only, sentenceOf } from "../../../ui/markup.js";
import { beatenBest, readersSeat, wasRolledByServer } from "./outcome.js";
import { wellDone } from "./well-done.js";

/** @import {Match, Result} from "@yachtclub/types" */
/** @import {Table} from "../table.js" */

/** @type {(table: Table, rank?: Result["rank"]) => unknown} */
function standing({ shown: view, seats }, rank) {
  if (canBeRival(view)) {
    if (boot.user?.limited && seats.length)
      return html`<a href=${ATTACH_PATH}>${STANDING.limited}</a>`;
    let text = rank ? STANDING.today(rank.rank) : STANDING.toBoard;
    if (rank && rank.best !== null) text = STANDING.todaysBest(rank.best, rank.rank);
    return html`<a href="/ranking?ruleset=${view.ruleset}&period=day">${text}</a>`;
  }
  if (view.ended !== "completed" || view.practice || !seats.length) return null;
  if (!view.deal)
    return isGuestSolo(view) ? (rank ? STANDING.guestAt(rank.rank) : STANDING.guest) : null;
  if (!rank?.players) return "";
  return rank.players === 1
    ? STANDING.alone
    : STANDING.inDeal(rank.rank, rank.players, rank.listed);
}

/** The line is there before its rank, so that nothing moves. @type {typeof standing} */
export function standingLine(table, rank) {
  const content = standing(table, rank);
  return only(content !== null, html`<p class="result-standing">${content}</p>`);
}

/** For a game of one, the headline says it. @param {Table} table */
function earlyEnd(table) {
  const { players, winners, ended } = table.shown;
  const own = readersSeat(table);
  const { ending } = players[own ?? winners[0] ?? 0];
  if (!ending || players.length === 1 || (ended === "abandoned" && players.length === 2)) return "";
  // The last to leave has ended it for all.
  const told = ended === "abandoned" ? { ...ending, cause: ended } : ending;
  return whyItEnded(told, players, own);
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function ratingAndTally({ rated, rating_capped: capped, ratings, tally }, seat) {
  const rating = ratings?.[seat];
  const [wins, losses] = [tally.wins[seat], tally.wins[1 - seat]];
  return [
    rating && MATCH.rating(rating.after, rating.after - rating.before, rating.provisional),
    !rated && (capped ? MATCH.ratingCapped : MATCH.unrated),
    wins + losses + tally.draws > 1 && MATCH.tally(wins, losses, tally.draws),
  ]
    .filter(Boolean)
    .join("　");
}

/** @param {Table} table */
function matchNote(table) {
  const { ended, match } = table.shown;
  if (!match || ended === "void") return "";
  return table.seats.length && !isLarge(table.shown) ? ratingAndTally(match, table.seats[0]) : "";
}

/** How the game ended, and what it counts for. @param {Table} table */
function notes(table) {
  const { shown: view, transport } = table;
  if (view.rolled_by !== "server") return [RESULT.notRolledHere[view.rolled_by]];
  const ending = [earlyEnd(table), view.ended === "void" && RESULT.voidNote];
  if (isLarge(view)) return ending;
  const beaten = beatenBest(table);
  const best = isGuestSolo(view) && transport.hasToken ? deviceBest(view.ruleset) : null;
  const besideSearch = view.rival && !(isGuestSolo(view) || view.ranked || view.deal);
  return [
    ...ending,
    view.rival_gone && RIVAL_GONE,
    beaten !== undefined && (view.rival ? RESULT.alsoBest(beaten) : RESULT.bestBefore(beaten)),
    best && best.game !== view.id && RESULT.deviceBest(best.total),
    view.practice && RESULT.practice,
    besideSearch && RESULT.unranked,
  ];
}

/** @param {Table} table */
export function notesLine(table) {
  const texts = [...notes(table), matchNote(table)].filter(Boolean);
  return html`<p class="result-notes">${texts.map((text) => html`<span>${sentenceOf(String(text))}</span>`)}</p>`;
}

/**
 * For one player's whole game. A podium leaves no room for it.
 * @type {(table: Table, details?: Result | null) => unknown}
 */
export function wellDoneLine(table, details) {
  const { shown: view, ruleset } = table;
  const seat = table.seats.length ? readersSeat(table) : undefined;
  if (seat === undefined || view.ended !== "completed" || isLarge(view) || !wasRolledByServer(view))
    return null;
  const turns = details?.players[seat].turns ?? [];
  const text = details !== undefined && wellDone(view.players[seat], turns, ruleset.categories);
  return html`<p class="result-well-done">${text || ""}</p>`;
}
