/** The stats page. */

import { messageOf, request } from "../../core/api.js";
import { ATTACH_PATH, boot, categoryName, rulesetOf } from "../../core/boot.js";
import { reviewPath } from "../../core/games.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { settleGames } from "../../device/settling.js";
import { COMMON, LEVEL_NAMES } from "../../strings/common.js";
import { LEADERBOARD, SCORES, STATS } from "../../strings/scores.js";
import { el, fill, find, setText } from "../../ui/dom.js";
import { emptyCard, loadByFilters } from "../../ui/filters.js";
import { button, link } from "../../ui/widgets.js";
import {
  card,
  categoriesCard,
  facesCard,
  histogramCard,
  note,
  percent,
  placesCard,
  rivalsCard,
  trend,
} from "./stats-cards.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {Ruleset, Stats} from "@yachtclub/types" */
/** @import {Filters} from "../../ui/filters.js" */

/**
 * @param {string} name
 * @param {string | number | null | undefined} value A dash stands for none.
 * @param {string} unit
 * @param {Child} [detail]
 */
function tile(name, value, unit, detail) {
  const known = value !== null && value !== undefined;
  return el(
    "div",
    { class: "tile" },
    el("dt", {}, name),
    el("dd", { class: "tile-value" }, known ? [value, el("small", {}, unit)] : "–"),
    detail && el("dd", { class: "tile-detail" }, detail),
  );
}

/**
 * @param {Stats} stats
 * @param {Ruleset} ruleset
 * @param {string} mode
 */
function overview(stats, ruleset, mode) {
  const { rating, best_game: bestGame } = stats;
  const contests = stats.wins + stats.draws + stats.losses;
  const rate = (/** @type {number | null} */ share) => (share === null ? null : percent(share));
  const fiveAlike = STATS.fiveAlikeRate(categoryName(ruleset, "yacht"));
  const bestLink = bestGame && el("a", { href: reviewPath(bestGame) }, STATS.bestGame);
  const givenUp = mode === "cpu" && stats.abandoned > 0;
  const record = STATS.record(stats) + (givenUp ? STATS.givenUp(stats.abandoned) : "");
  const ratingDetail = rating
    ? `${LEADERBOARD.matches(rating.games)}${rating.provisional ? `・${SCORES.provisional}` : ""}`
    : boot.user?.limited
      ? el("a", { href: ATTACH_PATH }, STATS.limited)
      : STATS.unrated;
  return el(
    "dl",
    { class: "tiles", id: "overview" },
    tile(
      STATS.best,
      stats.best,
      SCORES.pointUnit,
      el("div", {}, el("div", {}, STATS.bestOf[mode]), bestLink),
    ),
    ["all", "solo"].includes(mode) &&
      tile(
        boot.user?.limited ? STATS.soloBest : STATS.rankedBest,
        stats.ranked_best,
        SCORES.pointUnit,
        STATS.rankedOnly,
      ),
    tile(STATS.mean, stats.mean?.toFixed(1), SCORES.pointUnit, STATS.ofCompleted),
    tile(STATS.games, stats.games, "", STATS.endings(stats)),
    ["all", "random"].includes(mode) && tile(STATS.rating, rating?.rating, "", ratingDetail),
    contests > 0 && [
      tile(STATS.winRate, percent(stats.wins / contests), "%", record),
      tile(STATS.streak, stats.streak, STATS.streakUnit, STATS.bestStreak(stats.best_streak)),
    ],
    mode === "all" && gradeTile(ruleset),
    tile(STATS.bonusRate, rate(stats.bonus_rate), "%", STATS.ofCompleted),
    tile(fiveAlike, rate(stats.five_alike_rate), "%", STATS.ofCompleted),
  );
}

/**
 * @param {number} mean
 * @param {number} games
 */
function meanLine(mean, games, unit = SCORES.pointUnit) {
  return note(
    el("b", { class: "mean" }, mean.toFixed(1), el("small", {}, unit)),
    STATS.meanOf(games),
  );
}

/**
 * Loads apart from the rest, since the server may first have to review games.
 * @param {Filters} query
 */
function accuracyCard(query) {
  const body = el("div", { class: "stack" });
  const load = async () => {
    fill(body, note(el("span", { class: "spinner" }), " ", STATS.accuracyWait));
    try {
      const { mean, trend: games } = await request("GET /api/stats/accuracy", { query });
      if (mean === null) return fill(body, note(STATS.noAccuracy));
      const points = games.map((each) => ({ ...each, value: Number(each.accuracy.toFixed(1)) }));
      const chart = trend(STATS.accuracy, STATS.columns.accuracy, points);
      fill(body, note(STATS.accuracyNote), meanLine(mean, games.length, "%"), chart);
    } catch (error) {
      fill(body, note(messageOf(error)), button(COMMON.retry, load));
    }
  };
  load();
  return card("accuracy", STATS.accuracy, body);
}

/**
 * Best play's means arrive apart, since the server works them out on first use.
 * @param {Ruleset} ruleset
 * @param {Stats["categories"]} means
 */
function categoriesBesideBest(ruleset, means) {
  const plain = categoriesCard(ruleset, means, undefined);
  request("GET /api/stats/best-play", { query: { ruleset: ruleset.id } }).then(
    ({ categories }) => plain.replaceWith(categoriesCard(ruleset, means, categories)),
    () => {},
  );
  return plain;
}

/** It fills in by itself, since the server may first have to analyse games. @param {Ruleset} ruleset */
function gradeTile({ id }) {
  const shown = tile(
    STATS.grade,
    null,
    "",
    el("a", { href: `/training?ruleset=${id}` }, STATS.toTraining),
  );
  request("GET /api/stats/grade", { query: { ruleset: id } }).then(
    ({ grade }) => grade && setText(find(".tile-value", shown), grade),
    () => {},
  );
  return shown;
}

/** @param {Stats["trend"]} games */
function scoresCard(games) {
  const points = games.map((each) => ({ ...each, value: each.total }));
  const chart = trend(STATS.trend, STATS.columns.score, points);
  const mean = games.reduce((sum, { total }) => sum + total, 0) / games.length;
  return card("trend", STATS.trend, note(STATS.trendNote), meanLine(mean, games.length), chart);
}

/** @param {Filters} filters */
async function load(filters) {
  const ruleset = rulesetOf(filters.ruleset);
  await settleGames();
  const stats = await request("GET /api/stats", { query: filters });
  if (!stats.games) return emptyCard(STATS.none, link(SCORES.play, "/", "primary"));
  const levels = stats.levels.map((record) => ({
    ...record,
    cpu: record.level,
    name: LEVEL_NAMES[record.level],
  }));
  const rivals = [
    rivalsCard("rivals", STATS.friends, stats.friends, ruleset.id),
    rivalsCard("levels", STATS.levels, levels),
    ...stats.tables.map(placesCard),
  ].filter(Boolean);
  const charts = el(
    "div",
    { class: "chart-cards" },
    stats.trend.length > 0 && [scoresCard(stats.trend), accuracyCard(filters)],
    stats.completed > 0 && histogramCard(stats.histogram),
    stats.faces.some(Boolean) && facesCard(stats.faces),
    stats.completed > 0 && categoriesBesideBest(ruleset, stats.categories),
    rivals.length > 0 && el("div", { class: "stack" }, rivals),
  );
  return [overview(stats, ruleset, filters.mode), charts];
}

loadByFilters({ ruleset: rememberedRuleset().id }, load);
