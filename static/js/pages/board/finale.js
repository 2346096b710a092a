/** After the end: the podium, the second prize, those who follow, and a run's total. */

import { FINALE, STAGE } from "../../strings/big-screen.js";
import { el } from "../../ui/dom.js";
import { built, html, iconOf, only } from "../../ui/markup.js";
import { entrant, paper } from "./parts.js";

/** @import {TournamentBoard, TournamentStanding} from "@yachtclub/types" */

const PLACES = [1, 2, 3];
const LINES_ON_A_STEP = 4;
const PRIZE_LINES = 3;
const SHORT_NAME = 6;
const ROWS = 10;
/** The socket's lists end here, so a tie that reaches this far may go on. */
const LISTED = 20;
const CONFETTI = 70;

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, () => {
    const piece = el("i");
    for (const name of ["--across", "--late", "--spin"])
      piece.style.setProperty(name, String(Math.random()));
    return piece;
  });
  return el("div", { class: "confetti", "aria-hidden": true }, pieces);
}

/**
 * @param {TournamentStanding[]} tied
 * @param {number} lines
 * @param {boolean} mayGoOn
 */
function sharers(tied, lines, mayGoOn) {
  const shown = tied.slice(0, tied.length > lines ? lines - 1 : lines);
  const others = tied.length - shown.length;
  const more = html`<small>${mayGoOn ? FINALE.manyOthers : STAGE.others(others)}</small>`;
  return html`<div class="sharers" ?data-tied=${tied.length > 1} ?data-long=${tied[0].name.length > SHORT_NAME}>
    ${shown.map(entrant)}${only(others, more)}
  </div>`;
}

/** @type {(place: number, board: TournamentBoard) => unknown} */
function step(place, { standings, entrants }) {
  const tied = standings.filter(({ rank }) => rank === place);
  if (!tied.length) return null;
  const mayGoOn = entrants > standings.length && standings.at(-1)?.rank === place;
  return html`<li data-place=${place}>
    ${only(place === 1, iconOf("trophy"))}
    ${sharers(tied, LINES_ON_A_STEP, mayGoOn)}
    <p class="block"><b>${FINALE.place(place)}</b><span><b>${tied[0].score}</b>${FINALE.points}</span></p>
  </li>`;
}

/** @param {TournamentStanding[]} winners */
const prize = (winners) =>
  html`<section class="prize" data-prize>
    ${iconOf("star")}
    <header><h2>${FINALE.prize}</h2><p>${FINALE.prizeFor}</p></header>
    ${sharers(winners, PRIZE_LINES, winners.length === LISTED)}
    <b>${FINALE.loss(winners[0].loss ?? 0)}</b>
  </section>`;

/** @type {(heading: string, rows: TournamentStanding[]) => unknown} */
function list(heading, rows) {
  const items = rows.map(
    (row) =>
      html`<li data-rank=${row.rank}><b class="rank">${row.rank}</b>${entrant(row)}<b class="score">${row.score}</b></li>`,
  );
  return only(rows.length, paper(heading, "", html`<ol class="ranking">${items}</ol>`));
}

/** @param {TournamentBoard} board */
export function finaleView(board) {
  const { id, standings, least_loss, number } = board;
  const room = number > 1 ? ROWS / 2 : ROWS;
  const rest = standings.filter(({ rank }) => rank > PLACES.length).slice(0, room);
  const overall = board.overall
    .slice(0, rest.length ? room : ROWS)
    .map((row) => ({ ...row, rank: row.overall_rank, score: row.overall }));
  const lists = html`<div class="results">${list(FINALE.rest, rest)}${list(FINALE.overall(number), overall)}</div>`;
  return html`
    <div class="ceremony">
      <ol class="podium">${PLACES.map((place) => step(place, board))}</ol>
      ${least_loss.length ? prize(least_loss) : null}
    </div>
    ${only(rest.length + overall.length, lists)}
    ${built(id, confetti)}`;
}
