/** The page /training: puzzles, drills, the grade and the leaks, for one ruleset at a time. */

import { queryOf, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { serverNow } from "../../core/server-time.js";
import { settleGames } from "../../device/settling.js";
import { GRADE, TRAINING } from "../../strings/training.js";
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

/** @type {(ruleset: string, progress: Progress) => HTMLElement} */
function drillsCard(ruleset, { due, learnt, next_due_at: nextAt }) {
  let note = learnt ? TRAINING.learnt(learnt) : TRAINING.noMistakes;
  if (nextAt) note = TRAINING.nextDue(nextAt - serverNow());
  if (due) note = TRAINING.due(due);
  const href = due ? puzzlePath({ ruleset, source: "mistakes" }) : null;
  const attributes = { id: "drills", href, "data-news": due > 0 };
  return modeCard(attributes, "history", el("b", {}, TRAINING.drills), el("small", {}, note));
}

/** @param {string} ruleset */
function positionCard(ruleset) {
  const lines = [el("b", {}, TRAINING.position), el("small", {}, TRAINING.positionNote)];
  return modeCard({ href: `/position?${queryOf({ ruleset })}` }, "search", ...lines);
}

/** What signing in would add. */
function invitation() {
  const cards = [
    ["history", TRAINING.drills, TRAINING.noMistakes],
    ["chart", TRAINING.leaks, TRAINING.leaksNote],
    ["trophy", GRADE.title, GRADE.note],
  ].map(([picture, name, note]) =>
    modeCard({ href: null }, picture, el("b", {}, name), el("small", {}, note)),
  );
  return el("div", { class: "card stack" }, el("p", {}, TRAINING.guest), cards, signInLink());
}

/** @param {import("../../ui/filters.js").Filters} query */
async function load(query) {
  const ruleset = rulesetOf(query.ruleset);
  if (!boot.user) {
    return el(
      "div",
      { class: "two-columns" },
      el("div", { class: "modes" }, puzzlesCard(ruleset.id), positionCard(ruleset.id)),
      boot.sign_in && invitation(),
    );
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
    positionCard(ruleset.id),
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
