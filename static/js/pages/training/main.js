/** The page /training: puzzles, drills, the grade and the leaks, for one ruleset at a time. */

import { queryOf, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { settleGames } from "../../core/token-games.js";
import { TRAINING } from "../../strings/training.js";
import { el } from "../../ui/dom.js";
import { loadByFilters } from "../../ui/filters.js";
import { icon } from "../../ui/icons.js";
import { signInLink } from "../../ui/widgets.js";
import { gradeCard } from "./grade.js";
import { leaksCard } from "./leaks.js";

/** @typedef {import("@yachtclub/types").Reply<"GET /api/stats/puzzles">} Progress */

/**
 * @param {{id: string, picture: string, name: string, note: string, news?: boolean}} look
 * @param {Record<string, string> | null} query Null if there is nothing to solve.
 */
function modeCard({ id, picture, name, note, news }, query) {
  return el(
    query ? "a" : "div",
    {
      class: query ? "mode" : "mode unavailable",
      id,
      href: query && `/puzzles/next?${queryOf(query)}`,
      "data-news": news,
    },
    el("span", { class: "mode-icon" }, icon(picture)),
    el("span", { class: "mode-text" }, el("b", {}, name), el("small", {}, note)),
    query && icon("right"),
  );
}

/** @type {(ruleset: string, progress?: Progress) => HTMLElement} */
function puzzlesCard(ruleset, progress) {
  const note = progress?.answered
    ? TRAINING.rating(progress.rating, progress.solved, progress.answered)
    : TRAINING.puzzlesNote;
  return modeCard({ id: "puzzles", picture: "die", name: TRAINING.puzzles, note }, { ruleset });
}

/** @type {(ruleset: string, progress: Progress) => HTMLElement} */
function drillsCard(ruleset, { due, learnt, next_due_at: nextAt }) {
  let note = learnt ? TRAINING.learnt(learnt) : TRAINING.noMistakes;
  if (nextAt) note = TRAINING.nextDue(nextAt - Date.now());
  if (due) note = TRAINING.due(due);
  const look = { id: "drills", picture: "history", name: TRAINING.drills, note, news: due > 0 };
  return modeCard(look, due ? { ruleset, source: "mistakes" } : null);
}

/** @param {import("../../ui/filters.js").Filters} query */
async function load(query) {
  const ruleset = rulesetOf(query.ruleset);
  if (!boot.user) {
    const invitation =
      boot.sign_in && el("div", { class: "card stack" }, el("p", {}, TRAINING.guest), signInLink());
    return el("div", { class: "two-columns" }, puzzlesCard(ruleset.id), invitation);
  }
  await settleGames();
  // The first analyses whatever games are new, so that the others need not.
  const grading = await request("GET /api/stats/grade", { query });
  const [progress, leaks] = await Promise.all([
    request("GET /api/stats/puzzles", { query }),
    request("GET /api/stats/leaks", { query }),
  ]);
  const modes = el(
    "div",
    { class: "modes" },
    puzzlesCard(ruleset.id, progress),
    drillsCard(ruleset.id, progress),
  );
  return el(
    "div",
    { class: "two-columns" },
    el("div", { class: "stack" }, modes, gradeCard(ruleset, grading)),
    leaksCard(ruleset, leaks),
  );
}

const reload = loadByFilters({ ruleset: rememberedRuleset().id }, load);
addEventListener("pageshow", ({ persisted }) => persisted && reload());
