/** The page /puzzles/{id}: one puzzle after another. The id `next` asks for the next of its series. */

import { ApiError, queryOf, request } from "../../core/api.js";
import { rulesetOf } from "../../core/boot.js";
import { preference } from "../../core/preferences.js";
import { PUZZLE } from "../../strings/training.js";
import { el, fill, find } from "../../ui/dom.js";
import { guard } from "../../ui/tap-guard.js";
import { failure } from "../../ui/widgets.js";
import { answerPanel } from "./answer.js";
import { PuzzleTable } from "./puzzle-table.js";
import { dailyFive, deadEnd, endless, fetchPuzzle, ofLesson } from "./series.js";

const {
  source = "",
  habit = "",
  ...asked
} = Object.fromEntries(new URLSearchParams(location.search));
const { dataset } = find("#table");
const lesson = JSON.parse(dataset.lesson ?? "");
const unending = () => endless(source, habit, dataset.habit);
const series = lesson ? ofLesson(lesson) : source === "daily" ? dailyFive() : unending();
let ruleset = rulesetOf(asked.ruleset ?? preference("ruleset")).id;
const table = new PuzzleTable();

/** @param {HTMLElement} card It takes the table's place. */
function showCard(card) {
  fill(find("#placeholder"), card);
  find("#placeholder").hidden = false;
  find("#table").hidden = true;
  guard(find("#placeholder"));
}

/** @param {import("../../ui/dom.js").Child[]} content */
const showEnd = (content) =>
  showCard(el("div", { class: "card stack series-end", role: "alert" }, content));

/** @type {(id: string, after?: string) => Promise<void>} */
async function open(id, after = "") {
  if (id !== "next") await series.resume?.(ruleset);
  const { puzzle, board } =
    (await (id === "next" ? series.next(ruleset, after) : fetchPuzzle(id))) ?? {};
  if (!puzzle || !board) return showEnd(await series.ending(ruleset));
  ruleset = puzzle.ruleset;
  // A reload stays on this puzzle, with its answer once it has one, and Back leaves them all.
  const known = id === "next" ? null : history.state?.answer;
  const address = `/puzzles/${puzzle.id}?${queryOf({ source, habit, ruleset, lesson: lesson?.id })}`;
  /** @param {import("@yachtclub/types").PuzzleAnswer} answer */
  const reveal = (answer) => {
    history.replaceState({ answer }, "", address);
    const onward = {
      next: () => open("next", puzzle.id),
      isLast: series.isLast?.(puzzle.id),
      note: series.note?.(puzzle.id),
    };
    table.reveal(answer, answerPanel(puzzle, board, answer, onward));
  };
  history.replaceState(null, "", address);
  find("#back").setAttribute("href", series.home ?? `/training?ruleset=${ruleset}`);
  table.show(puzzle, board, series.title(puzzle.id), async (action) => {
    const input = { path: { puzzle_id: puzzle.id }, body: { action }, retry: true };
    const answer = await request("POST /api/puzzles/{puzzle_id}/answer", input);
    series.answered?.(puzzle.id, answer.correct);
    reveal(answer);
  });
  if (known) reveal(known);
}

function start() {
  open(dataset.puzzle ?? "").catch((error) => {
    if (error instanceof ApiError && [400, 404].includes(error.status))
      showEnd(deadEnd(PUZZLE.unknownTitle, PUZZLE.unknown, ruleset));
    else showCard(failure(error, start));
  });
}

start();
