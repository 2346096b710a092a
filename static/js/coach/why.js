/** Draws why a move is best: the server's sentences, and a chart. A page links css/components/options.css. */

import { categoryName } from "../core/boot.js";
import { OPTIONS, WHY } from "../strings/coach.js";
import { signed } from "../strings/common.js";
import { el } from "../ui/dom.js";
import { flatDice } from "../ui/icons.js";
import { openDialog } from "../ui/overlays.js";
import { largestParts } from "./largest-parts.js";
import { comparisonList } from "./options.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Option, Ruleset, Why} from "@yachtclub/types" */

/** @type {(parts: Why["parts"], ruleset: Ruleset) => HTMLElement} */
export function whyChart(parts, ruleset) {
  const shown = largestParts(parts);
  const sizes = shown.map(({ points }) => points);
  const [least, most] = [Math.min(0, ...sizes), Math.max(0, ...sizes)];
  const rows = shown.map(({ id, points }) => {
    const bar = el("i", { "data-gain": points > 0 });
    bar.style.marginLeft = `${(100 * (Math.min(0, points) - least)) / (most - least)}%`;
    bar.style.width = `${(100 * Math.abs(points)) / (most - least)}%`;
    const name = id === null ? WHY.rest : id === "bonus" ? WHY.bonus : categoryName(ruleset, id);
    return [el("dt", {}, name), el("dd", {}, el("span", {}, bar), el("b", {}, signed(points)))];
  });
  const chart = el("dl", {}, rows.flat());
  return el("figure", { class: "why-chart" }, el("figcaption", {}, WHY.chart), chart);
}

/** @type {(why: Why | null | undefined, ruleset: Ruleset) => HTMLElement | null} */
export const whyView = (why, ruleset) =>
  why ? el("div", { class: "why" }, el("p", {}, why.text), whyChart(why.parts, ruleset)) : null;

/** @param {string | null} lesson */
export const lessonLink = (lesson) =>
  lesson && el("a", { class: "button quiet", href: `/lessons/${lesson}` }, WHY.lesson);

/**
 * For a screen that has no room for it.
 * @param {{played: Option, best: Option, why: Why | null}} verdict
 * @param {number[]} dice
 * @param {Ruleset} ruleset
 * @param {Child[]} [links]
 */
export function openWhy({ played, best, why }, dice, ruleset, links = []) {
  const moves = comparisonList({ played, best }, dice, ruleset, OPTIONS.best);
  moves.prepend(el("dt", {}, OPTIONS.rolled), el("dd", {}, flatDice(dice.toSorted())));
  const more = links.length > 0 && el("div", { class: "cluster" }, links);
  openDialog(WHY.title, moves, whyView(why, ruleset), more);
}

/** @param {() => unknown} onclick */
export const whyButton = (onclick) =>
  el("button", { type: "button", class: "button", "aria-haspopup": "dialog", onclick }, WHY.ask);
