/** The rounds: beside the standings, an open round's clock, or in a break what became of it. */

import { ROUNDS, STAGE } from "../../strings/big-screen.js";
import { TOURNAMENT } from "../../strings/tournaments.js";
import { factSentence } from "../../tournaments/fact.js";
import { html, iconOf, only } from "../../ui/markup.js";
import { secondsLeft } from "./clock.js";
import { dice } from "./parts.js";
import { rankingView } from "./ranking.js";

/** @import {RoundFact, TournamentBoard} from "@yachtclub/types" */

const HURRY_SECONDS = 5;

/** No line may end inside "5・5・5". @type {(fact: RoundFact, ruleset: string) => unknown} */
const sentence = (fact, ruleset) =>
  factSentence(fact, ruleset)
    .split(/([\d・]+を)/)
    .map((part, at) => (at % 2 ? html`<span class="unbroken">${part}</span>` : part));

const pauseNotice = () =>
  html`<p class="paused" role="status">${iconOf("pause")}${TOURNAMENT.paused}</p>`;

/** @param {TournamentBoard} board */
function heading({ round, rounds_closed, rounds }) {
  const steps = Array.from(
    { length: rounds },
    (_, before) =>
      html`<i ?data-closed=${before < rounds_closed} ?data-open=${before + 1 === round}></i>`,
  );
  return html`<header>
    <h2 class="round">${ROUNDS.round}<b>${round ?? rounds_closed}</b>${round ? `/ ${rounds}` : ROUNDS.over}</h2>
    <p class="steps">${steps}</p>
  </header>`;
}

/** @param {TournamentBoard} board */
function waitingFor({ thinking, standings, deadline, paused_with }) {
  const isClosing = deadline === null && paused_with === null;
  if (thinking && !isClosing) return html`${ROUNDS.thinking}<b>${STAGE.people(thinking)}</b>`;
  if (paused_with !== null) return TOURNAMENT.untilResumed;
  return isClosing || standings.some(({ done }) => done) ? ROUNDS.closing : TOURNAMENT.allAway;
}

/** @param {TournamentBoard} board */
function openRound(board) {
  const { fact, ruleset, round_ms, paused_with } = board;
  const seconds = secondsLeft(board) ?? 0;
  const spent = 1 - Math.min(1, (seconds * 1000) / round_ms);
  const paused = paused_with !== null;
  // A break is short, so its sentence stays for the next round.
  const recap =
    fact && html`<p class="recap"><small>${ROUNDS.lastRound}</small>${sentence(fact, ruleset)}</p>`;
  return html`
    <div class="dial" role="timer" ?data-hurry=${!paused && seconds <= HURRY_SECONDS} ?data-paused=${paused}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46"></circle>
        <circle cx="50" cy="50" r="46" pathLength="1" stroke-dashoffset=${-spent}></circle>
      </svg>
      <p><b>${seconds}</b>${ROUNDS.seconds}</p>
    </div>
    <p class="thinking" data-thinking>${waitingFor(board)}</p>
    <footer>${paused ? pauseNotice() : recap}</footer>`;
}

/** @param {RoundFact} fact */
function keepsView({ keeps, dice: rolled }) {
  const choice = (/** @type {number[]} */ faces) => {
    if (faces.length === rolled.length) return ROUNDS.scoredAtOnce;
    return faces.length ? dice(faces) : ROUNDS.keptNothing;
  };
  return keeps.map(
    ({ faces, count }) => html`<li>${choice(faces)}<b>${STAGE.people(count)}</b></li>`,
  );
}

/** @type {(board: TournamentBoard, fact: RoundFact) => unknown} */
function closedRound(board, fact) {
  const untilNext = ROUNDS.untilNext(secondsLeft(board) ?? 0, fact.round + 1 === board.rounds);
  return html`
    <div class="fact" data-fact ?data-yacht=${fact.yachts > 0}>
      <p class="sentence">${sentence(fact, board.ruleset)}</p>
      <div class="first-roll">
        <h3>${ROUNDS.firstRoll}</h3>
        ${dice(fact.dice)}
        ${only(fact.keeps.length, html`<ul class="keeps">${keepsView(fact)}</ul>`)}
      </div>
    </div>
    <footer>${board.paused_with === null ? html`<p class="until-next" role="timer">${untilNext}</p>` : pauseNotice()}</footer>`;
}

/** @param {TournamentBoard} board */
export function roundsView(board) {
  const { phase, fact } = board;
  return html`
    <section class="side">
      ${heading(board)}
      ${phase === "break" && fact ? closedRound(board, fact) : openRound(board)}
    </section>
    ${rankingView(board)}`;
}
