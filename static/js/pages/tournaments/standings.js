/** A tournament's standings, in this one or over its whole run. */

import { boot } from "../../core/boot.js";
import { reviewPath } from "../../core/games.js";
import { comparePath, scoreRow } from "../../deals/standings.js";
import { DEALS } from "../../strings/deals.js";
import { STANDINGS, TOURNAMENT } from "../../strings/tournaments.js";
import { built, html } from "../../ui/markup.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @import {Followed} from "../../tournaments/following.js" */
/** @typedef {TournamentBoard["standings"][number]} Row */
/** @typedef {"standings" | "overall"} List */

export const ROWS_SHOWN = 20;

/** How far it rose in the last round. Before the first, all were level. @type {(row: Row, board: TournamentBoard) => number} */
export const placesGained = (row, board) =>
  board.rounds_closed > 1 ? row.previous_rank - row.rank : 0;

/** @type {(row: Row, board: TournamentBoard, list: List) => (string | false | 0 | null)[]} */
function notes(row, board, list) {
  if (board.status === "waiting") return [];
  if (list === "overall") return [STANDINGS.thisTime(row.score)];
  if (board.status === "finished")
    return [row.loss !== null && DEALS.loss(row.loss), row.missed && STANDINGS.missed(row.missed)];
  const places = placesGained(row, board);
  return [
    board.rounds_closed && STANDINGS.gained(row.gained),
    places && TOURNAMENT.moved(places),
    row.done && STANDINGS.done,
  ];
}

/** Beside the reader's game, or the winner's if they have none. @type {(row: Row, followed: Followed) => string | false} */
function comparison({ game }, { board, entry }) {
  if (!game) return false;
  const own = entry?.place?.game ?? board.standings[0].game;
  return own && own !== game ? comparePath(board.deal.id, own, game) : reviewPath(game);
}

/** @type {(row: Row, followed: Followed, list: List) => HTMLElement} */
export function standingRow(row, followed, list) {
  const shown = list === "overall" ? { ...row, rank: row.overall_rank, score: row.overall } : row;
  const href = list === "standings" && comparison(row, followed);
  const { board } = followed;
  const isRanked = list === "overall" || board.rounds_closed > 0;
  return scoreRow(
    { ...shown, rank: isRanked ? shown.rank : null },
    notes(row, board, list),
    href,
    board.ruleset,
  );
}

/** The first of them, and the reader wherever they stand. @type {(followed: Followed, list: List) => unknown} */
export function standingsList(followed, list) {
  const { board, entry } = followed;
  const rows = board[list].slice(0, ROWS_SHOWN);
  const isShown = rows.some(({ user }) => user === boot.user?.id);
  const items = [...rows, ...(entry?.place && !isShown ? [entry.place] : [])].map(
    (row) =>
      html`<li>${built([row, list, board.status, board.rounds_closed], () => standingRow(row, followed, list))}</li>`,
  );
  return html`<ol class="entries flush">${items}</ol>`;
}
