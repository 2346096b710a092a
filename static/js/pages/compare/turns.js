/** Draws two games of a deal side by side, turn by turn. */

import { optionLabel } from "../../coach/options.js";
import { whyView } from "../../coach/why.js";
import { rulesetOf } from "../../core/boot.js";
import { COMPARE } from "../../strings/challenges.js";
import { OPTIONS, WHY } from "../../strings/coach.js";
import { DEALS } from "../../strings/deals.js";
import { el } from "../../ui/dom.js";
import { flatDice } from "../../ui/icons.js";
import { playerName } from "../../ui/people.js";

/** @import {Comparison, Decision, Ruleset} from "@yachtclub/types" */

/** @type {(decision: Decision | undefined, ruleset: Ruleset, withDice: boolean) => HTMLElement} */
function choice(decision, ruleset, withDice) {
  if (!decision) return el("div");
  const { dice, played, loss, mark } = decision;
  return el(
    "div",
    { class: "choice" },
    withDice && flatDice(dice.toSorted()),
    optionLabel(played, dice, ruleset),
    el(
      "span",
      { class: "badge mark", "data-mark": mark },
      mark === "best" ? COMPARE.best : OPTIONS.loss(loss),
    ),
  );
}

/** Why the worse of two decisions is not the best. @type {(both: Decision[], ruleset: Ruleset) => HTMLElement | null} */
function reasonFor(both, ruleset) {
  const [{ why }] = both.toSorted((a, b) => b.loss - a.loss);
  return why && el("details", {}, el("summary", {}, WHY.title), whyView(why, ruleset));
}

/** @type {(turn: Comparison["turns"][number], ruleset: Ruleset) => HTMLElement} */
function turnCard({ round, decisions, parted }, ruleset) {
  const steps = Array.from(
    { length: Math.max(...decisions.map((side) => side.length)) },
    (_, step) => {
      // Up to the parting, both had the same dice.
      const shared = step <= (parted ?? Infinity);
      return el(
        "li",
        { "data-parted": step === parted },
        shared &&
          el(
            "p",
            { class: "shared" },
            flatDice(decisions[0][step].dice.toSorted()),
            step === parted && el("b", {}, COMPARE.parted),
          ),
        decisions.map((side) => choice(side[step], ruleset, !shared)),
        step === parted &&
          reasonFor(
            decisions.map((side) => side[step]),
            ruleset,
          ),
      );
    },
  );
  const points = decisions.map((side) => side.at(-1)?.played.points).join(" – ");
  const heading = [
    el("h2", {}, COMPARE.turn(round)),
    parted === null && el("small", {}, COMPARE.same),
    el("b", {}, points),
  ];
  return el(
    "details",
    { class: "card turn", open: parted !== null },
    el("summary", {}, heading),
    el("ol", {}, steps),
  );
}

/** @param {Comparison} comparison */
export function comparisonView({ deal, players, turns }) {
  const totals = players.map((player) =>
    el(
      "div",
      {},
      el("p", {}, el("b", {}, playerName(player, { company: players, ruleset: deal.ruleset }))),
      el("p", { class: "big-score" }, player.total, el("small", {}, DEALS.pointUnit)),
      el("p", { class: "small" }, DEALS.loss(player.loss)),
    ),
  );
  const parted = turns.filter((turn) => turn.parted !== null).length;
  return [
    el("div", { class: "banner totals" }, totals),
    el("p", {}, COMPARE.partedIn(parted), el("span", { class: "small muted note" }, COMPARE.note)),
    ...turns.map((turn) => turnCard(turn, rulesetOf(deal.ruleset))),
  ];
}
