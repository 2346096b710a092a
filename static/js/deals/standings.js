/** Rows of standings. A page that uses them links css/components/entries.css. */

import { boot } from "../core/boot.js";
import { DEALS } from "../strings/deals.js";
import { LEADERBOARD } from "../strings/scores.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/people.js";

/** @import {Standing} from "@yachtclub/types" */
/** @typedef {Standing & {unlisted?: boolean}} Row */

/** @type {(deal: string, own: string, other?: string) => string} */
export const comparePath = (deal, own, other = "") =>
  `/compare/${deal}?${new URLSearchParams({ a: own, b: other })}`;

/**
 * The standings, with a result that is not listed put where it would stand.
 * @param {Standing[]} standings
 * @param {{score: number, loss: number, games: string[]} | null} unlisted
 * @returns {Row[]}
 */
export function withOwn(standings, unlisted) {
  if (!unlisted) return standings;
  const ahead = standings.filter(({ score }) => score > unlisted.score).length;
  const who = { user: "", name: boot.user?.name ?? DEALS.you, blocked: false };
  const own = { ...unlisted, ...who, rank: ahead + 1, unlisted: true };
  return standings.toSpliced(ahead, 0, own);
}

/** @param {Pick<Row, "user" | "unlisted">} row */
export const isOwn = ({ user, unlisted }) => Boolean(unlisted) || user === boot.user?.id;

/**
 * @param {Row} row
 * @param {string | false} href Where a tap leads, if anywhere.
 * @param {string} ruleset
 */
export function standingRow(row, href, ruleset) {
  return scoreRow(row, [DEALS.loss(row.loss)], href, ruleset);
}

/**
 * @param {Pick<Row, "user" | "name" | "score" | "unlisted"> & {rank: number | null}} row
 * @param {unknown[]} notes Those that are empty are left out.
 * @param {string | false} href
 * @param {string} ruleset
 */
export function scoreRow(row, notes, href, ruleset) {
  const { rank, score, unlisted } = row;
  const note = [unlisted ? DEALS.unlisted : isOwn(row) && DEALS.you, ...notes];
  const points = el("b", { class: "entry-score" }, score, el("small", {}, DEALS.pointUnit));
  const who = unlisted ? { name: row.name, user: boot.user?.id } : row;
  return el(
    "div",
    { class: "entry", "data-own": isOwn(row) },
    rank !== null &&
      el(
        "span",
        { class: "rank", "data-rank": !unlisted && rank },
        unlisted ? `(${rank})` : rank,
        el("span", { class: "visually-hidden" }, DEALS.placeUnit),
      ),
    el(
      "span",
      { class: "entry-text" },
      el("b", { class: "entry-title" }, playerName(who, { ruleset })),
      el("small", {}, note.filter(Boolean).join("・")),
    ),
    href
      ? el(
          "a",
          { class: "entry-link", href, title: LEADERBOARD.compare(row.name) },
          points,
          icon("right"),
        )
      : points,
  );
}
