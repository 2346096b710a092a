/** A tournament's page after its end: the podium, the second prize, and the reader's own result. */

import { boot } from "../../core/boot.js";
import { reviewPath, tournamentPath } from "../../core/games.js";
import { diceCheckLine } from "../../deals/dice-check-line.js";
import { comparePath } from "../../deals/standings.js";
import { COMMON } from "../../strings/common.js";
import { DEALS } from "../../strings/deals.js";
import { FINALE, HOSTING, STANDINGS, TOURNAMENT } from "../../strings/tournaments.js";
import { isHost, titleOf } from "../../tournaments/item.js";
import { built, buttonFor, html, iconOf, linkTo, only } from "../../ui/markup.js";
import { playerName } from "../../ui/people.js";
import { share } from "../../ui/share.js";
import { standingsCard } from "./standings-card.js";
import { outNotice } from "./watching.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @import {Followed} from "../../tournaments/following.js" */
/** @import {Row} from "./standings.js" */
/** @import {Controls, Parts} from "./view.js" */

const STEPS = 3;
const PRIZE_NAMES = 5;

/** @type {(row: Row, board: TournamentBoard) => unknown} */
const nameOf = ({ user, name }, { ruleset }) =>
  built([user, name], () => playerName({ user, name }, { ruleset }));

/** @param {TournamentBoard} board */
function podium(board) {
  const { standings } = board;
  const steps = standings.slice(0, STEPS).map(
    (row) => html`<li data-place=${row.rank}>
      ${nameOf(row, board)}
      <span class="step"><small>${TOURNAMENT.rank(row.rank)}</small><b>${COMMON.points(row.score)}</b></span>
    </li>`,
  );
  const shared = standings[STEPS]?.rank <= STEPS && standings[STEPS].rank;
  return html`<ol class="podium" aria-label=${FINALE.podium}>${steps}</ol>
    ${only(shared, html`<p class="small">${FINALE.tied(Number(shared))}</p>`)}`;
}

/** @param {Followed} followed */
function ownResult({ board, entry }) {
  const place = entry?.place;
  if (!place) return null;
  const hasWon = place.rank === 1 && board.entrants > 1;
  const notes = [
    COMMON.points(place.score),
    place.loss !== null && DEALS.loss(place.loss),
    place.missed && STANDINGS.missed(place.missed),
  ];
  return html`<div id="own-result">
    <p class="own-rank">${hasWon ? FINALE.won : html`<small>${FINALE.youAmong(board.entrants)}</small> ${TOURNAMENT.rank(place.rank)}`}</p>
    <p class="small">${notes.filter(Boolean).join("・")}</p>
    ${only(board.number > 1, html`<p class="small">${FINALE.overall(board.number, place.overall_rank, place.overall)}</p>`)}
  </div>`;
}

/** @param {Followed} followed */
function shareResult({ board, entry }) {
  const [title, [first, second], place] = [titleOf(board), board.standings, entry?.place];
  const text = place
    ? FINALE.ownText(title, board.entrants, place.rank, place.score)
    : FINALE.winnerText(title, second?.rank === 1, first.name, first.score);
  share({ text, url: tournamentPath(board.id) });
}

/** @param {Followed} followed */
function ownLinks({ board, entry }) {
  const own = entry?.place?.game;
  if (!own) return null;
  const other = board.standings.find(({ game }) => game !== own);
  const label = other?.rank === 1 ? FINALE.withWinner : FINALE.withRunnerUp;
  return html`<div class="banner-actions">
      ${linkTo([iconOf("chart"), DEALS.review], reviewPath(own))}
      ${other?.game && linkTo(label, comparePath(board.deal.id, own, other.game))}
    </div>
    ${only(
      board.deal.secret,
      built(own, () => diceCheckLine([own])),
    )}`;
}

/** @type {(board: TournamentBoard, controls: Controls) => unknown} */
function onwards(board, controls) {
  if (board.next) return linkTo(FINALE.toNext, tournamentPath(board.next), "primary");
  const label = [iconOf("restart"), board.called_off ? HOSTING.reopen : HOSTING.again];
  return only(
    isHost(board),
    buttonFor(label, () => controls.again(board), "primary"),
  );
}

/** @param {TournamentBoard} board */
function secondPrize(board) {
  const winners = board.least_loss;
  if (!winners.length) return null;
  return html`<section class="card prize" id="least-loss">
    <span class="prize-icon">${iconOf("star")}</span>
    <div>
      <h2>${FINALE.leastLoss} <small class="heading-note">${FINALE.lost(winners[0].loss ?? 0)}</small></h2>
      <p class="cluster">
        ${winners.slice(0, PRIZE_NAMES).map((row) => nameOf(row, board))}
        ${only(winners.length > PRIZE_NAMES, FINALE.andOthers)}
      </p>
      <p class="small muted">${FINALE.leastLossNote}</p>
    </div>
  </section>`;
}

/** A nickname account lives in this browser alone. @param {Followed} followed */
function codeReminder({ entry }) {
  const [before, code, after] = FINALE.keepAccount;
  const isDue = entry?.place && boot.user?.nickname_only && !boot.user.has_transfer_code;
  return only(
    isDue,
    html`<p class="small muted">${before}<a href="/account#transfer">${code}</a>${after}</p>`,
  );
}

/** @type {Parts} */
export function finaleParts(followed, controls) {
  const { board } = followed;
  const look = board.next || isHost(board) ? "" : "primary";
  const sharing = buttonFor([iconOf("share"), FINALE.share], () => shareResult(followed), look);
  return {
    lead: html`${only(board.entrants, podium(board))}${ownResult(followed)}
      ${outNotice(followed)}
      <div class="banner-actions">${onwards(board, controls)}${only(board.entrants, sharing)}</div>
      ${ownLinks(followed)}`,
    below: [secondPrize(board), codeReminder(followed)],
    side: standingsCard(followed, controls),
  };
}

/** @type {Parts} */
export function calledOffParts({ board }, controls) {
  const leadsOn = board.next || isHost(board);
  return {
    lead: html`<p class="headcount" role="status">${TOURNAMENT.calledOff}</p>
      ${leadsOn ? onwards(board, controls) : linkTo(TOURNAMENT.home, "/", "primary")}`,
  };
}
