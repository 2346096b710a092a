/** The stats page's charts and lists, a card each. */

import { reviewPath } from "../../core/games.js";
import { placeName } from "../../strings/endings.js";
import { STATS, WHEN } from "../../strings/scores.js";
import { bar, columnChart, lineChart } from "../../ui/charts.js";
import { el } from "../../ui/dom.js";
import { playerName } from "../../ui/people.js";

/** @import {Stats} from "@yachtclub/types" */
/** @import {Child} from "../../ui/dom.js" */
/** @typedef {Pick<Stats, "wins" | "draws" | "losses">} Outcomes */

const BAND = 10;

/** @param {number} share */
export const percent = (share) => (100 * share).toFixed(1);

/**
 * @param {string} id
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function card(id, title, ...content) {
  return el("section", { class: "card stack", id }, el("h2", {}, title), ...content);
}

/** @param {...Child} text */
export const note = (...text) => el("p", { class: "small muted" }, text);

/**
 * A chart's numbers, for whoever cannot see it or wants them exact.
 * @param {string[]} headings
 * @param {[Child, Child][]} rows
 */
function numbers(headings, rows) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const body = rows.map(([name, value]) =>
    el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, value)),
  );
  const table = el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
  return el("details", { class: "numbers" }, el("summary", {}, STATS.asTable), table);
}

/**
 * A line through games, oldest first, and a table that opens each of them.
 * @param {string} title
 * @param {string} column
 * @param {{game: string, at: number, value: number}[]} games
 */
export function trend(title, column, games) {
  const values = games.map(({ value }) => value);
  const last = games[games.length - 1];
  const extremes = [Math.min(...values), Math.max(...values), last.value].map(String);
  const ends = [WHEN.day(games[0].at), WHEN.day(last.at)];
  return [
    lineChart({ summary: STATS.lineSummary(title, extremes), values, ends }),
    numbers(
      [STATS.columns.when, column],
      games
        .toReversed()
        .map(({ game, at, value }) => [
          el("a", { href: reviewPath(game) }, `${WHEN.day(at)} ${WHEN.time(at)}`),
          value,
        ]),
    ),
  ];
}

/** @param {{low: number, count: number}[]} bands */
export function histogramCard(bands) {
  const values = bands.map(({ count }) => count);
  const names = bands.map(({ low }) => STATS.band(low, low + BAND - 1));
  const summary = STATS.columnSummary(STATS.histogram, names[values.indexOf(Math.max(...values))]);
  return card(
    "histogram",
    STATS.histogram,
    note(STATS.histogramNote(BAND)),
    columnChart({ summary, values, labels: bands.map(({ low }) => low) }),
    numbers(
      [STATS.columns.score, STATS.columns.games],
      names.map((name, i) => [name, values[i]]),
    ),
  );
}

/** @param {number[]} values How often each face came up. */
export function facesCard(values) {
  const thrown = values.reduce((sum, times) => sum + times);
  const labels = values.map((_, i) => STATS.face(i + 1));
  const summary = STATS.columnSummary(STATS.faces, labels[values.indexOf(Math.max(...values))]);
  return card(
    "faces",
    STATS.faces,
    note(STATS.facesNote),
    columnChart({ summary, values, labels, guide: thrown / values.length }),
    numbers(
      [STATS.columns.face, STATS.columns.times],
      values.map((times, i) => [labels[i], STATS.times(times, percent(times / thrown))]),
    ),
  );
}

/**
 * @param {Child} name
 * @param {Record<string, number>} shares
 * @param {Child | Child[]} figure
 */
function barRow(name, shares, figure) {
  const label = el("dt", { class: typeof name === "string" && "ellipsis" }, name);
  return el("div", {}, label, el("dd", {}, bar(shares)), el("dd", {}, figure));
}

/**
 * @param {import("@yachtclub/types").Ruleset} ruleset
 * @param {Record<string, number>} means
 * @param {Record<string, number> | undefined} best The means of best play.
 */
export function categoriesCard(ruleset, means, best) {
  const rows = ruleset.categories.map(({ id, name, possible }) =>
    barRow(name, { filled: means[id] / Math.max(means[id], best?.[id] ?? Math.max(...possible)) }, [
      means[id].toFixed(1),
      best && el("small", { class: "muted" }, STATS.besideBest(best[id])),
    ]),
  );
  const list = el("dl", { class: "bars" }, rows);
  return card(
    "categories",
    STATS.categories,
    note(best ? STATS.besideBestNote : STATS.categoriesNote),
    list,
  );
}

/**
 * @param {string} id
 * @param {string} title
 * @param {(Outcomes & import("../../ui/people.js").Someone)[]} rivals
 * @param {string} [ruleset]
 */
export function rivalsCard(id, title, rivals, ruleset) {
  const rows = rivals.map((rival) => {
    const games = rival.wins + rival.draws + rival.losses;
    const shares = { won: rival.wins / games, drawn: rival.draws / games };
    return barRow(playerName(rival, { ruleset }), shares, STATS.record(rival));
  });
  return rows.length > 0 && card(id, title, el("dl", { class: "bars rivals" }, rows));
}

/** @param {import("@yachtclub/types").Stats["tables"][number]} table */
export function placesCard({ seats, places }) {
  const games = places.reduce((sum, times) => sum + times);
  const rows = places.map((times, i) =>
    barRow(placeName(i + 1), { filled: times / games }, STATS.placeCount(times)),
  );
  return card(`places-${seats}`, STATS.places(seats), el("dl", { class: "bars" }, rows));
}
