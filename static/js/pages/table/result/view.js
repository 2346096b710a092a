/** The result's markup, from the table and what has been learnt of its game. */

import { isLarge, seatOrder, withRival } from "../../../board/seats.js";
import { boot } from "../../../core/boot.js";
import { canBeRival, dealPath, gamePath, reviewPath } from "../../../core/games.js";
import { PRACTICE } from "../../../strings/coach.js";
import { briefName } from "../../../strings/common.js";
import { DEALS } from "../../../strings/deals.js";
import { RESULT } from "../../../strings/result.js";
import { built, buttonFor, html, iconOf, linkTo, only, sentenceOf } from "../../../ui/markup.js";
import { playerName } from "../../../ui/people.js";
import { figuresLine } from "./figures.js";
import { notesLine, standingLine, wellDoneLine } from "./notes.js";
import { outcome, readersSeat, wasRolledByServer } from "./outcome.js";
import { podium } from "./podium.js";

/** @import {Table} from "../table.js" */
/**
 * @typedef {object} State
 * @property {import("@yachtclub/types").Result | null} [details] Null if they could not be fetched.
 * @property {{finding: string, picture: string, text: string}} [diceCheck]
 */
/** @typedef {Record<"share" | "playAgain" | "playRival", () => unknown>} Commands */

/** @param {Table} table */
function scores(table) {
  const { shown: view, first } = table;
  if (isLarge(view) || (table.isPad && view.players.length > 1))
    return only(
      view.winners.length,
      built([view.players, view.match?.tally], () => podium(view, first)),
    );
  const columns = withRival(view, view.rival);
  const sides = seatOrder(columns, first).map((seat) => columns.players[seat]);
  if (!sides.some(({ total }) => total)) return null;
  const numbers = sides.map(({ total }, side) => html`<b data-side=${side}>${total}</b>`);
  if (sides.length === 1)
    return html`<p class="result-totals">${numbers}<small>${RESULT.points}</small></p>`;
  if (readersSeat(table) !== undefined) return html`<p class="result-totals">${numbers}</p>`;
  // Only a player knows that the first is their own, and the winner need not have more.
  const [left, right] = sides.map(
    (each) => html`<small class="ellipsis" translate="no">${briefName(each)}</small>`,
  );
  return html`<p class="result-totals named">${left}${numbers}${right}</p>`;
}

/** The one prominent button. @type {(table: Table, commands: Commands) => unknown} */
function nextStep({ shown: view, seats, afterMatch }, commands) {
  const { deal } = view;
  if (afterMatch) return afterMatch();
  if (deal && !view.practice) {
    const back = deal.tournament ? DEALS.toTournament : DEALS.toStandings;
    const label = deal.date ? DEALS.toDailyResult : back;
    const path = dealPath(deal);
    return path && linkTo(label, path, "primary");
  }
  if (seats.length)
    return only(!view.match, buttonFor(RESULT.again, commands.playAgain, "primary"));
  if (canBeRival(view)) return buttonFor(RESULT.playRival, commands.playRival, "primary");
  return linkTo(RESULT.playToo, "/", "primary");
}

/** @type {(table: Table, commands: Commands) => unknown} */
function actions(table, commands) {
  const { shown: view, seats, transport } = table;
  const canUndo = view.practice && transport.hasToken && view.ended === "completed";
  const canShare = view.rolls > 0 && view.winners.length > 0 && !view.deal && !view.practice;
  const canSignIn = boot.sign_in && !boot.user && seats.length > 0;
  const signIn = html`<span>${RESULT.signIn}<span class="if-room">${RESULT.toSave}</span></span>`;
  const next = new URLSearchParams({ next: gamePath(view.id) });
  return html`<div class="result-actions">
    ${only(
      canUndo,
      buttonFor([iconOf("undo"), PRACTICE.undo], () => table.undo(), "quiet"),
    )}
    ${table.resultTools?.()}
    ${only(view.rolls && !table.isPad, linkTo([iconOf("chart"), RESULT.review], reviewPath(view.id), "quiet"))}
    ${only(canShare, buttonFor([iconOf("share"), RESULT.share], commands.share, "quiet"))}
    ${only(canSignIn, linkTo([iconOf("person"), signIn], `/signin?${next}`, "quiet"))}
    <div class="result-again">${nextStep(table, commands)}</div>
  </div>`;
}

/** Its words are in view only if it has failed. @param {NonNullable<State["diceCheck"]>} check */
const checkMark = ({ finding, picture, text }) =>
  html`<a href="/fair" class="finding" data-finding=${finding} title=${text}>${iconOf(picture)}<span class=${finding === "failed" ? "" : "visually-hidden"}>${text}</span></a>`;

/** @type {(table: Table, state: State, commands: Commands) => unknown} */
export function resultView(table, { details, diceCheck }, commands) {
  const { shown: view } = table;
  const { about, headline } = outcome(table);
  const name =
    about &&
    built(about, () => playerName(about, { company: view.players, ruleset: view.ruleset }));
  return html`<div class="result-summary">
      <h2 tabindex="-1" class=${isLarge(view) ? "ellipsis" : ""}>${name}${sentenceOf(headline)}</h2>
      ${scores(table)}
      ${wellDoneLine(table, details)}
      ${figuresLine(table, details)}
      ${standingLine(table, details?.rank)}
      ${notesLine(table)}
      ${only(wasRolledByServer(view), html`<p class="result-check" role="status">${diceCheck && checkMark(diceCheck)}</p>`)}
    </div>
    ${actions(table, commands)}`;
}
