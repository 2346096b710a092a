/** What covers the tray while a tournament's player has nothing to roll. It has no controls. */

import { ROUNDS, TOURNAMENT } from "../../../strings/tournaments.js";
import { factSentence } from "../../../tournaments/fact.js";
import { flatDice } from "../../../ui/icons.js";
import { built, html, only, sentenceOf } from "../../../ui/markup.js";
import { placesGained } from "../../tournaments/standings.js";

/** @import {TournamentBoard, View} from "@yachtclub/types" */
/** @import {Followed} from "../../../tournaments/following.js" */

/** @param {Followed} followed */
function gapText({ board, entry }) {
  const { ahead, behind } = entry?.place ?? {};
  if (ahead) return ROUNDS.behind(ahead.name, ahead.rank, ahead.gap);
  if (behind) return ROUNDS.leading(behind.rank, behind.gap, behind.rank > 2);
  return board.entrants > 1 ? ROUNDS.level : "";
}

/** For a screen reader. @param {Followed} followed */
export function rankInWords(followed) {
  const { board, entry } = followed;
  if (!entry?.place) return "";
  const places = placesGained(entry.place, board);
  const rank = TOURNAMENT.among(board.entrants) + TOURNAMENT.rank(entry.place.rank);
  return [rank, places && TOURNAMENT.movedInWords(places), gapText(followed)]
    .filter(Boolean)
    .join("。");
}

/** @param {Followed} followed */
function standing(followed) {
  const { board, entry } = followed;
  const { fact } = board;
  if (!entry?.place) return null;
  const places = placesGained(entry.place, board);
  return html`<div class="round-standing" data-rank=${entry.place.rank}>
      <p class="round-rank">
        <small>${TOURNAMENT.among(board.entrants)}</small>
        <b>${TOURNAMENT.rank(entry.place.rank)}</b>
        ${only(places, html`<span class="moved" ?data-up=${places > 0} role="img" aria-label=${TOURNAMENT.movedInWords(places)}>${TOURNAMENT.moved(places)}</span>`)}
      </p>
      <p class="round-gap">${sentenceOf(gapText(followed))}</p>
    </div>
    ${
      fact &&
      html`<p class="round-fact">${only(
        !fact.yachts,
        built(fact.dice, () => flatDice(fact.dice)),
      )}<span>${factSentence(fact, board.ruleset)}</span></p>`
    }`;
}

/** @param {TournamentBoard} board */
function thinking({ thinking: count, entrants, paused_with: pausedWith }) {
  const text = count || pausedWith === null ? TOURNAMENT.thinking(count) : TOURNAMENT.untilResumed;
  return html`<p class="round-wait">${text}</p>
    <progress aria-hidden="true" max=${entrants} value=${entrants - count}></progress>`;
}

/** @param {string} text */
const waitingFor = (text) => html`<p class="round-wait"><span class="spinner"></span> ${text}</p>`;

/** @type {(game: View, followed?: Followed) => unknown} */
export function betweenRounds(game, followed) {
  if (game.ended && game.ended !== "completed")
    return html`<p class="round-wait">${ROUNDS.over}</p>`;
  if (!followed) return waitingFor(game.version ? TOURNAMENT.loading : TOURNAMENT.starting);
  const { board } = followed;
  if (board.status === "waiting") return waitingFor(TOURNAMENT.starting);
  if (board.phase === "break") return standing(followed);
  return board.phase === "round" ? thinking(board) : waitingFor(TOURNAMENT.judging);
}
