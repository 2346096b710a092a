/** A practice game's coach: a hint on demand, undo, and a verdict on each decision. */

import { markBadge, optionLabel } from "../../coach/options.js";
import { openWhy, whyButton } from "../../coach/why.js";
import { HINT, MARK_NAMES, OPTIONS, PRACTICE } from "../../strings/coach.js";
import { el, find } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { Hint } from "./hint.js";

/** @import {Ruleset, Verdict} from "@yachtclub/types" */
/** @import {Table} from "./table.js" */
/** @import {Message, Status} from "./status.js" */

/**
 * @param {Verdict} verdict
 * @param {number[]} dice The dice that were decided on.
 * @param {Ruleset} ruleset
 * @returns {Message}
 */
function verdictMessage(verdict, dice, ruleset) {
  const { mark, loss, best, forced } = verdict;
  if (forced) return { text: PRACTICE.onlyMove };
  const badge = markBadge(mark);
  if (mark === "best") {
    return {
      text: `${MARK_NAMES.best} ${PRACTICE.bestMove}`,
      draw: () => [badge, " ", PRACTICE.bestMove],
    };
  }
  const better = optionLabel(best, dice, ruleset);
  const kept = better.querySelector(".faces")?.getAttribute("aria-label") ?? "";
  const comment = ` ${OPTIONS.loss(loss)}　${PRACTICE.better} `;
  return {
    text: MARK_NAMES[mark] + comment + kept + better.textContent,
    draw: () => [badge, comment, better],
    control: () => whyButton(() => openWhy(verdict, dice, ruleset)),
  };
}

/** @type {(picture: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
const toolButton = (picture, label, onclick) =>
  el("button", { type: "button", class: "tool", onclick }, icon(picture), label);

/**
 * @param {Table} table
 * @param {Status} status
 */
export function addCoach(table, status) {
  const undo = toolButton("undo", PRACTICE.undo, () => table.undo());
  const hint = new Hint(table, status);
  const askForHint = toolButton(
    "hint",
    HINT.name,
    oneAtATime(() => hint.ask()),
  );
  find("#bar").prepend(undo);
  find("#bar").append(askForHint);

  /** @type {Message | null} */
  let verdict = null;
  table.on("update", (update) => {
    const { dice } = table.shown;
    verdict = update.verdict && dice ? verdictMessage(update.verdict, dice, table.ruleset) : null;
  });
  status.add("note", () => (hint.isShown ? null : verdict), { spoken: true });

  table.on("render", () => {
    // A turn's first roll is no decision, so there is nothing to take back until a move follows it.
    const decided = table.shown.version > (table.shown.retried ? 0 : 1);
    undo.disabled = !(table.canAct && decided);
    askForHint.disabled = !(table.canAct && table.shown.dice);
  });
}
