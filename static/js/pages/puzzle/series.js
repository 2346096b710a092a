/** Which puzzle follows which: without end, in 今日の5問, or in a lesson. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { COMMON } from "../../strings/common.js";
import { DAILY_FIVE, LESSON, PUZZLE, TRAINING } from "../../strings/training.js";
import { beginSet, isDone, withAnswer } from "../../training/daily-five.js";
import { finishLesson } from "../../training/lessons-done.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { link } from "../../ui/widgets.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {DailySet, Reply} from "@yachtclub/types" */
/**
 * @typedef {object} Series
 * @property {(ruleset: string, after: string) => Promise<Reply<"GET /api/puzzles/next"> | null>} next
 *   Null at the end.
 * @property {(id: string) => string | false} title False for the usual one.
 * @property {(ruleset: string) => Child[] | Promise<Child[]>} ending
 * @property {(ruleset: string) => Promise<unknown>} [resume] Before a puzzle that the address names.
 * @property {(id: string, correct: boolean) => void} [answered]
 * @property {(id: string) => boolean} [isLast] Once it is answered.
 * @property {(id: string) => string | false} [note] Shown with its answer.
 * @property {string} [home] Where 戻る leads, if not to the training page.
 */

/** @param {string} id */
export const fetchPuzzle = (id) =>
  request("GET /api/puzzles/{puzzle_id}", { path: { puzzle_id: id } });

/** @param {string} ruleset */
const toTraining = (ruleset, look = "quiet") =>
  link(PUZZLE.toTraining, `/training?ruleset=${ruleset}`, look);

/** @type {(title: string, text: string, ruleset: string) => Child[]} */
export const deadEnd = (title, text, ruleset) => [
  el("h1", {}, title),
  el("p", {}, text),
  link(PUZZLE.toPuzzles, `/puzzles/next?ruleset=${ruleset}`, "primary"),
  toTraining(ruleset),
];

/**
 * A habit is drilled on the player's own mistakes, and then on the site's puzzles.
 * @type {(source: string, habit: string, habitName?: string) => Series}
 */
export const endless = (source, habit, habitName) => ({
  async next(ruleset) {
    const ownFirst = source === "mistakes" || (habit && boot.user);
    const own =
      ownFirst &&
      (await request("GET /api/puzzles/next", { query: { ruleset, habit, source: "mistakes" } }));
    if (own && (own.puzzle || !habit)) return own;
    return request("GET /api/puzzles/next", { query: { ruleset, habit } });
  },
  title: () => Boolean(habitName) && PUZZLE.drilling(habitName ?? ""),
  ending: (ruleset) => deadEnd(PUZZLE.doneTitle, PUZZLE.done, ruleset),
});

/** @type {(lesson: {id: string, next: string | null, rule: string, exceptions: string, positions: string[]}) => Series} */
export function ofLesson({ id, next, rule, exceptions, positions }) {
  const isLast = (/** @type {string} */ puzzle) => puzzle === positions.at(-1);
  return {
    home: `/lessons/${id}`,
    isLast,
    next: async (_, after) =>
      isLast(after) ? null : fetchPuzzle(positions[positions.indexOf(after) + 1]),
    title: (puzzle) =>
      positions.includes(puzzle) && LESSON.title(positions.indexOf(puzzle) + 1, positions.length),
    note: (puzzle) => isLast(puzzle) && LESSON.wasException,
    answered: (puzzle) => isLast(puzzle) && finishLesson(id),
    ending: () => [
      el("h1", {}, LESSON.done),
      el("p", {}, el("b", {}, rule)),
      el("p", { class: "small" }, exceptions),
      next && link(LESSON.next, `/lessons/${next}`, "primary"),
      link(LESSON.all, "/lessons", next ? "quiet" : "primary"),
    ],
  };
}

/** @param {string} ruleset */
async function untilTomorrow(ruleset) {
  const progress = boot.user && (await request("GET /api/stats/puzzles", { query: { ruleset } }));
  const more = `/puzzles/next?ruleset=${ruleset}`;
  return [
    el("p", { class: "small muted" }, DAILY_FIVE.tomorrow, !boot.user && DAILY_FIVE.onThisDevice),
    toTraining(ruleset, "primary"),
    progress?.due
      ? link(DAILY_FIVE.moreDrills, `${more}&source=mistakes`, "quiet")
      : link(DAILY_FIVE.morePuzzles, more, "quiet"),
  ];
}

/** @param {string} ruleset */
const toNewDay = (ruleset) => [
  el("p", { class: "small muted" }, DAILY_FIVE.newDay),
  link(DAILY_FIVE.beginNew, `/puzzles/next?ruleset=${ruleset}&source=daily`, "primary"),
  toTraining(ruleset),
];

/** @param {DailySet} set */
function summary({ puzzles, streak }) {
  const right = puzzles.filter(({ correct }) => correct).length;
  const marks = puzzles.map(({ correct }) =>
    el("i", { "data-correct": correct }, icon(correct ? "check" : "close")),
  );
  return [
    el("h1", {}, DAILY_FIVE.done),
    el("p", { class: "day-marks", "aria-hidden": "true" }, marks),
    el("p", { class: "day-score" }, DAILY_FIVE.score(right, puzzles.length)),
    streak > 0 && el("p", {}, el("span", { class: "badge" }, COMMON.streak(streak))),
  ];
}

/** @returns {Series} */
export function dailyFive() {
  /** @type {DailySet} */
  let set = { date: "", puzzles: [], streak: 0 };
  let isOver = false;
  /** Another tab may have gone on. A set that was begun before midnight is kept. @param {string} ruleset */
  async function resume(ruleset) {
    const latest = await beginSet(ruleset);
    isOver = set.date !== "" && latest.date !== set.date;
    set = isOver ? { ...set, streak: latest.streak } : latest;
  }
  return {
    resume,
    async next(ruleset) {
      await resume(ruleset);
      const open = set.puzzles.find(({ correct }) => correct === null);
      return open ? fetchPuzzle(open.id) : null;
    },
    title(id) {
      const index = set.puzzles.findIndex((each) => each.id === id);
      return index >= 0 && `${TRAINING.dailyFive} ${index + 1}/${set.puzzles.length}`;
    },
    answered(id, correct) {
      set = withAnswer(set, id, correct);
    },
    isLast: () => isDone(set),
    ending: async (ruleset) => [
      ...summary(set),
      ...(isOver ? toNewDay(ruleset) : await untilTomorrow(ruleset)),
    ],
  };
}
