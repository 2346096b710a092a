/** Draws the coach's options and marks. A page that uses it links css/components/options.css. */

import { categoryName } from "../core/boot.js";
import { MARK_NAMES, OPTIONS } from "../strings/coach.js";
import { el } from "../ui/dom.js";
import { flatDice } from "../ui/icons.js";

/** @import {Mark, Option, Ruleset} from "@yachtclub/types" */

/**
 * A move in a few words: the dice to keep, or the cell to fill.
 * @param {Option} option
 * @param {readonly number[]} dice
 * @param {Ruleset} ruleset
 */
export function optionLabel({ action, points }, dice, ruleset) {
  const label = el("span", { class: "option-label" });
  if (action.type === "score") {
    label.append(OPTIONS.score(categoryName(ruleset, action.category), points ?? 0));
  } else if (action.held.length) {
    label.append(flatDice(action.held.map((slot) => dice[slot]).sort()), OPTIONS.keep);
  } else {
    label.append(OPTIONS.rerollAll);
  }
  return label;
}

/**
 * What was played and, if it is given a name, the best move.
 * @param {{played: Option, best: Option}} moves
 * @param {readonly number[]} dice
 * @param {Ruleset} ruleset
 * @param {string | false} bestName
 */
export function comparisonList({ played, best }, dice, ruleset, bestName) {
  return el(
    "dl",
    { class: "comparison" },
    el("dt", {}, OPTIONS.played),
    el("dd", {}, optionLabel(played, dice, ruleset)),
    bestName && [
      el("dt", { class: "better" }, bestName),
      el("dd", {}, optionLabel(best, dice, ruleset)),
    ],
  );
}

/** @param {Mark} mark */
export function markBadge(mark) {
  return el("span", { class: "badge mark", "data-mark": mark }, MARK_NAMES[mark]);
}

/**
 * Options in order, each with its expected total and its distance from the first.
 * @param {Option[]} options Best first.
 * @param {readonly number[]} dice
 * @param {Ruleset} ruleset
 * @param {(option: Option) => void} onPick
 * @param {(option: Option, rank: number) => import("../ui/dom.js").Child} after What follows each.
 */
export function optionList(options, dice, ruleset, onPick, after) {
  const items = options.map((option, rank) => {
    const loss = options[0].expected - option.expected;
    const button = el(
      "button",
      { type: "button", class: "option", onclick: () => onPick(option) },
      optionLabel(option, dice, ruleset),
      el(
        "span",
        { class: "option-value" },
        el("span", { class: "visually-hidden" }, OPTIONS.expected),
        el("strong", {}, OPTIONS.total(option.expected)),
        el("small", {}, option.mark === "best" ? MARK_NAMES.best : OPTIONS.loss(loss)),
      ),
    );
    return el("li", {}, button, after(option, rank));
  });
  return el("ol", { class: "options" }, items);
}
