/** Every turn on one line, which opens to its rolls and decisions. */

import { optionLabel } from "../../coach/options.js";
import { categoryName } from "../../core/boot.js";
import { OPTIONS } from "../../strings/coach.js";
import { REVIEW } from "../../strings/review.js";
import { el } from "../../ui/dom.js";
import { flatDice, icon } from "../../ui/icons.js";
import { isJudged } from "./game.js";
import { judgement, luckLabel, nameTag } from "./widgets.js";

/** @import {Decision} from "@yachtclub/types" */
/** @import {ReviewedGame} from "./game.js" */

/**
 * The steps of the replay with dice on the table, grouped by turn.
 * @param {ReviewedGame} game
 */
function stepsByTurn({ views, moves }) {
  /** @type {number[][]} */
  const turns = [];
  for (const step of moves.keys()) {
    if (!views[step].dice) continue;
    if (!views[step - 1]?.dice) turns.push([]);
    // Someone leaving a game that goes on is no step of the turn.
    if (!["roll", "score"].includes(moves[step].type) && step < moves.length - 1) continue;
    turns[turns.length - 1].push(step);
  }
  return turns;
}

/**
 * The decision whose mark a turn's line shows: its costliest mistake, or failing that its costliest
 * timeout or trade of points for winning chances.
 * @param {Decision[]} decisions
 */
function mostTelling(decisions) {
  const byLoss = [...decisions].sort((a, b) => b.loss - a.loss);
  return (
    byLoss.find((decision) => isJudged(decision) && decision.mark !== "best") ??
    byLoss.find((decision) => decision.by === "timeout" || decision.win_gain)
  );
}

/**
 * @param {ReviewedGame} game
 * @param {number} step
 * @param {(move: number) => void} showMove
 */
function stepButton(game, step, showMove) {
  const dice = game.views[step].dice ?? [];
  const luck = game.luckAt(step - 1);
  const decision = game.decisionAt(step);
  return el(
    "button",
    { type: "button", class: "turn-step", "data-step": step, onclick: () => showMove(step) },
    flatDice(dice),
    luck === undefined ? el("span") : luckLabel(luck),
    decision && [optionLabel(decision.played, dice, game.ruleset), judgement(decision)],
  );
}

/**
 * @param {ReviewedGame} game
 * @param {number[]} steps
 * @param {(move: number) => void} showMove
 */
function turnDetails(game, steps, showMove) {
  const { round, turn: seat } = game.views[steps[0]];
  const last = game.moves[steps[steps.length - 1]];
  const entry =
    last.type === "score"
      ? OPTIONS.score(categoryName(game.ruleset, last.category), last.points)
      : REVIEW.unfinishedTurn;
  const luck = steps.reduce((sum, step) => sum + (game.luckAt(step - 1) ?? 0), 0);
  const telling = mostTelling(steps.flatMap((step) => game.decisionAt(step) ?? []));
  return el(
    "details",
    { class: "turn" },
    el(
      "summary",
      {},
      el("span", { class: "turn-round", role: "img", "aria-label": REVIEW.round(round) }, round),
      el("span", { class: "turn-entry" }, !game.isSolo && nameTag(game, seat), el("b", {}, entry)),
      el("span", { class: "turn-figures" }, luckLabel(luck), telling && judgement(telling)),
      icon("right"),
    ),
    steps.map((step) => stepButton(game, step, showMove)),
  );
}

/**
 * @param {ReviewedGame} game
 * @param {(move: number) => void} showMove
 */
export function turnList(game, showMove) {
  const turns = stepsByTurn(game).map((steps) => turnDetails(game, steps, showMove));
  return turns.length ? el("div", {}, turns) : el("p", { class: "empty" }, REVIEW.noTurns);
}
