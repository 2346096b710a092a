/** The page /training: 今日の5問, lessons, puzzles, the grade and the leaks, for one ruleset at a time. */

import { queryOf, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { settleGames } from "../../device/settling.js";
import { COMMON } from "../../strings/common.js";
import { DAILY_FIVE, LESSON, TRAINING } from "../../strings/training.js";
import { isDone, readSet } from "../../training/daily-five.js";
import { lessonsDone } from "../../training/lessons-done.js";
import { el } from "../../ui/dom.js";
import { loadByFilters } from "../../ui/filters.js";
import { modeCard, signInLink } from "../../ui/widgets.js";
import { gradeCard } from "./grade.js";
import { leaksCard } from "./leaks.js";

/** @typedef {import("@yachtclub/types").Reply<"GET /api/stats/puzzles">} Progress */

/** @param {Record<string, string>} query */
const puzzlePath = (query) => `/puzzles/next?${queryOf(query)}`;

/** @type {(ruleset: string, progress?: Progress) => HTMLElement} */
function puzzlesCard(ruleset, progress) {
  const note = progress?.answered
    ? TRAINING.rating(progress.rating, progress.solved, progress.answered)
    : TRAINING.puzzlesNote;
  const attributes = { id: "puzzles", href: puzzlePath({ ruleset }) };
  return modeCard(attributes, "die", el("b", {}, TRAINING.puzzles), el("small", {}, note));
}

/** @type {(ruleset: string, set: import("@yachtclub/types").DailySet) => HTMLElement} */
function dailyCard(ruleset, set) {
  const { puzzles, streak } = set;
  const count = (/** @type {boolean | null} */ state) =>
    puzzles.filter(({ correct }) => correct === state).length;
  let note = DAILY_FIVE.fresh;
  if (count(null) < puzzles.length) note = DAILY_FIVE.left(count(null));
  if (isDone(set)) note = DAILY_FIVE.seeYou(DAILY_FIVE.score(count(true), puzzles.length));
  const badge = streak > 0 && el("span", { class: "badge" }, COMMON.streak(streak));
  return modeCard(
    { id: "daily-five", href: puzzlePath({ ruleset, source: "daily" }), "data-news": !isDone(set) },
    "calendar",
    el("b", {}, TRAINING.dailyFive, " ", badge),
    el("small", {}, note),
  );
}

function lessonsCard() {
  const done = lessonsDone().length;
  const note = el("small", {}, done ? LESSON.progress(done) : LESSON.note);
  return modeCard({ id: "lessons", href: "/lessons" }, "book", el("b", {}, TRAINING.lessons), note);
}

/** @param {string} ruleset */
function positionCard(ruleset) {
  const lines = [el("b", {}, TRAINING.position), el("small", {}, TRAINING.positionNote)];
  return modeCard({ href: `/position?${queryOf({ ruleset })}` }, "search", ...lines);
}

/** @type {(ruleset: string, set: import("@yachtclub/types").DailySet, progress?: Progress) => HTMLElement} */
const modes = (ruleset, set, progress) =>
  el(
    "div",
    { class: "modes" },
    dailyCard(ruleset, set),
    lessonsCard(),
    puzzlesCard(ruleset, progress),
    positionCard(ruleset),
  );

/** @param {import("../../ui/filters.js").Filters} query */
async function load(query) {
  const ruleset = rulesetOf(query.ruleset);
  if (!boot.user) {
    const invitation = el(
      "div",
      { class: "card stack" },
      el("p", {}, TRAINING.guest),
      signInLink(""),
    );
    const cards = modes(ruleset.id, await readSet(ruleset.id));
    return el("div", { class: "two-columns" }, cards, boot.sign_in && invitation);
  }
  await settleGames();
  // The first analyses whatever games are new, so that the others need not.
  const grading = await request("GET /api/stats/grade", { query });
  const [set, progress, leaks] = await Promise.all([
    readSet(ruleset.id),
    request("GET /api/stats/puzzles", { query }),
    request("GET /api/stats/leaks", { query }),
  ]);
  return el(
    "div",
    { class: "two-columns" },
    modes(ruleset.id, set, progress),
    el("div", { class: "stack" }, gradeCard(ruleset, grading), leaksCard(ruleset, leaks)),
  );
}

const reload = loadByFilters({ ruleset: rememberedRuleset().id }, load);
addEventListener("pageshow", ({ persisted }) => persisted && reload());
