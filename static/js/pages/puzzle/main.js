/** The page /puzzles/{id}: one puzzle after another. The id `next` asks for a new one. */

import { ApiError, queryOf, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { preference } from "../../core/preferences.js";
import { PUZZLE } from "../../strings/training.js";
import { el, fill, find } from "../../ui/dom.js";
import { failure, link } from "../../ui/widgets.js";
import { answerPanel } from "./answer.js";
import { PuzzleTable } from "./puzzle-table.js";

const {
  source = "",
  habit = "",
  ...asked
} = Object.fromEntries(new URLSearchParams(location.search));
let ruleset = rulesetOf(asked.ruleset ?? preference("ruleset")).id;
const table = new PuzzleTable();

/** A habit is drilled on the player's own mistakes, and then on the site's puzzles. */
async function fetchNext() {
  const ownFirst = source === "mistakes" || (habit && boot.user);
  const own =
    ownFirst &&
    (await request("GET /api/puzzles/next", { query: { ruleset, habit, source: "mistakes" } }));
  if (own && (own.puzzle || !habit)) return own;
  return request("GET /api/puzzles/next", { query: { ruleset, habit } });
}

/** @param {HTMLElement} card It takes the table's place. */
function showCard(card) {
  fill(find("#placeholder"), card);
  find("#placeholder").hidden = false;
  find("#table").hidden = true;
}

/** @type {(title: string, text: string) => void} */
function showEnd(title, text) {
  const onwards = [
    link(PUZZLE.toPuzzles, `/puzzles/next?ruleset=${ruleset}`, "primary"),
    link(PUZZLE.toTraining, `/training?ruleset=${ruleset}`, "quiet"),
  ];
  showCard(
    el(
      "div",
      { class: "card stack", role: "alert" },
      el("h2", {}, title),
      el("p", {}, text),
      onwards,
    ),
  );
}

/** @param {string} id */
async function open(id) {
  const { puzzle, board } = await (id === "next"
    ? fetchNext()
    : request("GET /api/puzzles/{puzzle_id}", { path: { puzzle_id: id } }));
  if (!puzzle || !board) return showEnd(PUZZLE.doneTitle, PUZZLE.done);
  ruleset = puzzle.ruleset;
  // A reload stays on this puzzle, with its answer once it has one, and Back leaves them all.
  const known = id === "next" ? null : history.state?.answer;
  const address = `/puzzles/${puzzle.id}?${queryOf({ source, habit, ruleset })}`;
  /** @param {import("@yachtclub/types").PuzzleAnswer} answer */
  const reveal = (answer) => {
    history.replaceState({ answer }, "", address);
    table.reveal(
      answer,
      answerPanel(puzzle, board, answer, () => open("next")),
    );
  };
  history.replaceState(null, "", address);
  find("#back").setAttribute("href", `/training?ruleset=${ruleset}`);
  table.show(puzzle, board, async (action) => {
    const input = { path: { puzzle_id: puzzle.id }, body: { action }, retry: true };
    reveal(await request("POST /api/puzzles/{puzzle_id}/answer", input));
  });
  if (known) reveal(known);
}

function start() {
  open(find("#table").dataset.puzzle ?? "").catch((error) => {
    if (error instanceof ApiError && [400, 404].includes(error.status))
      showEnd(PUZZLE.unknownTitle, PUZZLE.unknown);
    else showCard(failure(error, start));
  });
}

start();
