/** Labels, badges and buttons that several sections of the review draw. */

import { toneOf } from "../../coach/figures.js";
import { comparisonList, markBadge } from "../../coach/options.js";
import { cellsOf, positionPath } from "../../coach/position-link.js";
import { openGame } from "../../core/games.js";
import { OPTIONS } from "../../strings/coach.js";
import { briefName } from "../../strings/common.js";
import { whyItEnded } from "../../strings/endings.js";
import { playedOn, REVIEW } from "../../strings/review.js";
import { el } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { nameText } from "../../ui/names.js";

/** @import {Decision} from "@yachtclub/types" */
/** @import {ReviewedGame} from "./game.js" */

/** @param {number} luck */
export const luckLabel = (luck) =>
  el("span", { class: "luck", "data-tone": toneOf(luck) }, REVIEW.luckOf(luck));

/**
 * A name in its seat's colour.
 * @param {ReviewedGame} game
 * @param {number} seat
 */
export const nameTag = (game, seat) =>
  el(
    "span",
    { class: "name-tag ellipsis", "data-side": game.seats.indexOf(seat) },
    nameText(briefName(game.final.players[seat])),
  );

/** How a game ended early; empty if it was played out. @param {ReviewedGame} game */
export function endingText(game) {
  const { players, winners, mode } = game.final;
  const own = mode === "local" ? undefined : game.ownSeats[0];
  const { ending } = players[own ?? winners[0] ?? 0];
  const why = ending && whyItEnded(ending, players, own);
  const playedFor = game.seats.filter(
    (seat) =>
      !players[seat].cpu && game.moves.some((move) => move.seat === seat && move.by === "cpu"),
  );
  return (
    (why ? `${why}。` : "") +
    (playedFor.length ? playedOn(playedFor.map((seat) => game.addressOf(seat))) : "")
  );
}

/** @type {(label: string) => HTMLElement} */
const plainBadge = (label) => el("span", { class: "badge plain" }, label);

/**
 * A decision's mark and the points that it lost.
 * @param {Decision} decision
 */
export function judgement({ mark, loss, forced, by, win_gain }) {
  const excuse =
    (by === "timeout" && REVIEW.timeout) ||
    (forced && REVIEW.forced) ||
    (win_gain && REVIEW.forTheWin);
  return el(
    "span",
    { class: "judgement" },
    excuse ? plainBadge(excuse) : markBadge(mark),
    mark !== "best" && el("b", {}, OPTIONS.loss(loss)),
  );
}

/**
 * What was played, and the best move if that was another.
 * @param {ReviewedGame} game
 * @param {Decision} decision
 */
export function comparison({ ruleset }, { played, best, dice, mark, win_gain }) {
  const bestName = win_gain ? REVIEW.mostPoints : OPTIONS.best;
  return comparisonList({ played, best }, dice, ruleset, mark !== "best" && bestName);
}

/**
 * @param {ReviewedGame} game
 * @param {Decision} decision
 */
export function retryButton(game, { move }) {
  const retry = oneAtATime(async () => openGame(await game.retryFrom(move)));
  return el(
    "button",
    { type: "button", class: "button primary", onclick: retry },
    icon("restart"),
    REVIEW.retry,
  );
}

/**
 * @param {ReviewedGame} game
 * @param {Decision} decision
 */
export function optionsLink({ ruleset, views }, { move, seat, dice, rolls_left: rollsLeft }) {
  const cells = cellsOf(views[move].players[seat].sheet);
  const href = positionPath({ ruleset, cells, dice, rollsLeft });
  return el("a", { class: "button quiet", href }, REVIEW.allOptions);
}
