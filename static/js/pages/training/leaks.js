/** The habits that cost the player points, costliest first, each with an example and a drill. */

import { optionLabel } from "../../coach/options.js";
import { queryOf } from "../../core/api.js";
import { reviewPath, startGame } from "../../core/games.js";
import { setPreference } from "../../core/preferences.js";
import { OPTIONS } from "../../strings/coach.js";
import { TRAINING } from "../../strings/training.js";
import { el } from "../../ui/dom.js";
import { flatDice } from "../../ui/icons.js";
import { button, link } from "../../ui/widgets.js";

/** @import {Leak, Reply, Ruleset} from "@yachtclub/types" */

const LEAKS_SHOWN = 3;

/** @param {Leak["trend"]} trend */
function trendBadge(trend) {
  if (!trend) return null;
  const change = trend.lately - trend.earlier;
  return el(
    "span",
    { class: change < 0 ? "badge good" : "badge danger" },
    TRAINING.trends[change < 0 ? "better" : "worse"],
  );
}

/** @type {(ruleset: Ruleset, example: Leak["example"]) => HTMLElement} */
function exampleOf(ruleset, { round, rolls_left: rollsLeft, dice, played, best, loss }) {
  return el(
    "dl",
    { class: "example" },
    el("dt", {}, TRAINING.example),
    el("dd", {}, flatDice(dice.toSorted()), el("small", {}, TRAINING.moment(round, rollsLeft))),
    el("dt", {}, OPTIONS.played),
    el("dd", {}, optionLabel(played, dice, ruleset), el("small", {}, OPTIONS.loss(loss))),
    el("dt", {}, OPTIONS.best),
    el("dd", {}, optionLabel(best, dice, ruleset)),
  );
}

/** @type {(ruleset: Ruleset, leak: Leak, costliest: Leak) => HTMLElement} */
function leakItem(ruleset, leak, costliest) {
  const { kind, name, advice, loss_per_game: loss, count, trend, example } = leak;
  const summary = el(
    "summary",
    {},
    el("b", {}, name),
    trendBadge(trend),
    el("span", { class: "cost" }, el("b", {}, loss.toFixed(1)), el("small", {}, TRAINING.perGame)),
  );
  summary.style.setProperty("--share", String(loss / costliest.loss_per_game));
  return el(
    "details",
    { class: "leak", "data-kind": kind },
    summary,
    el(
      "div",
      { class: "stack" },
      el("p", {}, advice, el("small", {}, TRAINING.frequency(count, trend))),
      exampleOf(ruleset, example),
      el(
        "div",
        { class: "banner-actions" },
        kind !== "other" &&
          link(
            TRAINING.drill,
            `/puzzles/next?${queryOf({ ruleset: ruleset.id, habit: kind })}`,
            "primary",
          ),
        link(TRAINING.showGame, `${reviewPath(example.game)}?move=${example.move}`, "quiet"),
      ),
    ),
  );
}

/** @param {Ruleset} ruleset */
function play({ id }) {
  setPreference("ruleset", id);
  return startGame({ mode: "solo", ruleset: id });
}

/** @type {(ruleset: Ruleset, report: Reply<"GET /api/stats/leaks">) => HTMLElement} */
export function leaksCard(ruleset, { games, loss_per_game: whole, leaks }) {
  const about = leaks.length
    ? TRAINING.whole(games, whole)
    : games
      ? TRAINING.flawless
      : TRAINING.noGames;
  // その他 is no habit that one could drop.
  const items = leaks
    .toSorted((a, b) => Number(a.kind === "other") - Number(b.kind === "other"))
    .map((leak) => leakItem(ruleset, leak, leaks[0]));
  const rest = items.slice(LEAKS_SHOWN);
  const summary = el("summary", {}, TRAINING.otherLeaks(rest.length));
  const others = rest.length > 0 && el("details", { class: "other-leaks" }, summary, rest);
  return el(
    "section",
    { class: "card stack", id: "leaks" },
    el("h2", {}, TRAINING.leaks),
    el("p", { class: "small muted" }, about),
    games
      ? el("div", {}, items.slice(0, LEAKS_SHOWN), others)
      : button(TRAINING.play, () => play(ruleset), "primary"),
  );
}
