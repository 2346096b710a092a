/** What follows an answer: whether it was right, the best move and why, and the way on. */

import { optionLabel } from "../../coach/options.js";
import { positionPath } from "../../coach/position-link.js";
import { whyView } from "../../coach/why.js";
import { rulesetOf } from "../../core/boot.js";
import { serverNow } from "../../core/server-time.js";
import { OPTIONS } from "../../strings/coach.js";
import { PUZZLE } from "../../strings/training.js";
import { el } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { button, link } from "../../ui/widgets.js";

/** @import {Puzzle, PuzzleAnswer, PuzzleBoard} from "@yachtclub/types" */

/** @type {(board: PuzzleBoard, answer: PuzzleAnswer) => string} */
function consequence({ own }, { correct, rating, first_answer: first, due_at: dueAt }) {
  if (first) return PUZZLE.ratedBefore(first, correct);
  if (!own) return rating ? PUZZLE.rating(rating) : "";
  return dueAt ? PUZZLE.comesBack(dueAt, serverNow()) : PUZZLE.learnt;
}

/** @type {(puzzle: Puzzle, board: PuzzleBoard, answer: PuzzleAnswer, onward: {next: () => unknown, isLast?: boolean, note?: string | false}) => HTMLElement} */
export function answerPanel(
  { id, sheet, dice, rolls_left: rollsLeft, ruleset: rulesetId },
  board,
  answer,
  { next, isLast, note },
) {
  const { correct, verdict, tempting, reason } = answer;
  const ruleset = rulesetOf(rulesetId);
  const cells = Object.fromEntries(
    Object.entries(sheet).map(([cell, points]) => [cell, String(points ?? "")]),
  );
  const sharePuzzle = () => share({ text: PUZZLE.shareText, url: `/puzzles/${id}` });
  return el(
    "section",
    { class: "result answer", "data-correct": String(correct), "data-happy": correct },
    el(
      "div",
      { class: "result-summary", tabindex: 0 },
      el(
        "h2",
        { tabindex: -1 },
        correct ? PUZZLE.correct : PUZZLE.missed(verdict.mark === "good", verdict.loss),
      ),
      el("small", {}, note || consequence(board, answer)),
      !correct &&
        el("p", { class: "best" }, `${OPTIONS.best}：`, optionLabel(verdict.best, dice, ruleset)),
      whyView(verdict.why ?? tempting?.why, ruleset) ?? el("p", { class: "why" }, reason),
    ),
    el(
      "div",
      { class: "result-actions" },
      link(PUZZLE.allOptions, positionPath({ ruleset, cells, dice, rollsLeft })),
      !board.own && button(PUZZLE.share, sharePuzzle),
      button(isLast ? PUZZLE.finish : PUZZLE.next, next, "primary"),
    ),
  );
}
