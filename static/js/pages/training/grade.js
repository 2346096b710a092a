/** The player's grade, what the next one takes, and the scale. */

import { GRADE } from "../../strings/training.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { share } from "../../ui/share.js";
import { button } from "../../ui/widgets.js";

/** @import {Grading, Ruleset} from "@yachtclub/types" */

/** @param {Grading} grading */
function scaleList({ scale, grade }) {
  const rows = scale.map(({ name, below, level }) =>
    el(
      "li",
      { "aria-current": name === grade },
      el("b", {}, name),
      el("span", {}, level && GRADE.landmark(level)),
      el("span", {}, below === null ? GRADE.lowest : GRADE.below(below)),
    ),
  );
  return el("details", { class: "scale" }, el("summary", {}, GRADE.scale), el("ol", {}, rows));
}

/** @type {(ruleset: Ruleset, grading: Grading) => HTMLElement} */
export function gradeCard(ruleset, grading) {
  const { grade, next, games, games_needed: needed, loss_per_game: loss } = grading;
  const text = GRADE.shareText(ruleset.name, grade ?? "", loss ?? 0);
  const ahead = next ? GRADE.next(next.name, next.below ?? 0) : GRADE.top;
  return el(
    "section",
    { class: "banner", id: "grade" },
    el("h2", {}, GRADE.title),
    el("p", { class: grade ? "big-score" : "ungraded" }, grade ?? GRADE.none),
    el(
      "div",
      {},
      loss !== null && el("p", {}, GRADE.mean(games, loss)),
      el("p", {}, grade ? ahead : GRADE.needs(needed)),
    ),
    grade &&
      button([icon("share"), GRADE.share], () =>
        share({ text, url: `/training?ruleset=${ruleset.id}` }),
      ),
    el("div", {}, el("p", { class: "small" }, GRADE.about), scaleList(grading)),
  );
}
