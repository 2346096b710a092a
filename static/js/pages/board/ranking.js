/** The standings while the rounds are played. */

import { ROUNDS, STAGE } from "../../strings/big-screen.js";
import { STANDINGS, TOURNAMENT } from "../../strings/tournaments.js";
import { html, iconOf, only } from "../../ui/markup.js";
import { eachEntrant, entrant, paper, sizeFor } from "./parts.js";

/** @import {TournamentBoard, TournamentStanding} from "@yachtclub/types" */

/** How many rows fit at each size. */
const ROOM = { few: 5, some: 10, many: 20 };

/** @type {(row: TournamentStanding, board: TournamentBoard) => unknown} */
function progress({ gained, done }, { phase }) {
  if (phase === "break") return html`<b class="gained" ?data-zero=${!gained}>+${gained}</b>`;
  return only(
    done,
    html`<b class="done" role="img" aria-label=${STANDINGS.done}>${iconOf("check")}</b>`,
  );
}

/** @type {(row: TournamentStanding, board: TournamentBoard) => unknown} */
function rowView(row, board) {
  const { phase, rounds_closed } = board;
  // Before the first round all were level, so nobody has risen or fallen in it.
  const climbed = phase === "break" && rounds_closed > 1 ? row.previous_rank - row.rank : 0;
  const rank = rounds_closed ? row.rank : "–";
  return html`<li data-user=${row.user} data-rank=${rank} data-move=${Math.sign(climbed)}>
    <b class="rank">${rank}</b>
    <small class="moved">${only(climbed, TOURNAMENT.moved(climbed))}</small>
    ${entrant(row)}
    <span class="progress">${progress(row, board)}</span>
    <b class="score">${row.score}</b>
  </li>`;
}

/** @param {TournamentBoard} board */
export function rankingView(board) {
  const { entrants, phase } = board;
  const rows = board.standings.slice(0, ROOM.many);

  const count = entrants > rows.length ? ROUNDS.top(rows.length, entrants) : STAGE.people(entrants);
  const legend =
    phase === "break"
      ? html`<b class="gained" aria-hidden="true">+</b>${ROUNDS.gained}`
      : html`<b class="done">${iconOf("check")}</b>${STANDINGS.done}`;
  return paper(
    ROUNDS.ranking,
    html`<span>${count}</span><span class="legend">${legend}</span>`,
    html`<ol class="ranking" data-size=${sizeFor(rows.length, ROOM)} data-slides>${eachEntrant(rows, (row) => rowView(row, board))}</ol>`,
  );
}
