/** The words under the replay's dice: the luck of the roll on show, and what was done with it. */

import { isLarge } from "../../board/seats.js";
import { lessonLink, openWhy, whyButton } from "../../coach/why.js";
import { categoryName } from "../../core/boot.js";
import { REPLAY, REVIEW } from "../../strings/review.js";
import { el } from "../../ui/dom.js";
import { withNames } from "../../ui/names.js";
import {
  comparison,
  endingText,
  judgement,
  luckLabel,
  nameTag,
  optionsLink,
  retryButton,
} from "./widgets.js";

/** @import {Decision} from "@yachtclub/types" */
/** @import {ReviewedGame} from "./game.js" */

/** @param {string} text */
const sentence = (text) => el("p", { class: "commentary-text" }, withNames(text));

/** @param {string} text */
const aside = (text) => el("p", { class: "commentary-aside" }, text);

/** @param {...import("../../ui/dom.js").Child} content */
const heading = (...content) => el("div", { class: "decision-head" }, ...content);

/**
 * The score that led to this step, if one did.
 * @param {ReviewedGame} game
 * @param {number} step
 */
function entryText(game, step) {
  const move = game.moves[step - 1];
  if (move?.type !== "score") return "";
  const [before, after] = [step - 1, step].map((at) => game.views[at].players[move.seat].bonus);
  const category = categoryName(game.ruleset, move.category);
  const wrote = REPLAY.wrote(game.addressOf(move.seat), category, move.points);
  return after > before ? wrote + REPLAY.wonBonus(after) : wrote;
}

/**
 * @param {ReviewedGame} game
 * @param {Decision} decision
 */
function aboutDecision(game, decision) {
  const { loss, win_gain, forced, why, dice, lesson } = decision;
  const options = optionsLink(game, decision);
  const explain = () => openWhy(decision, dice, game.ruleset, [lessonLink(lesson), options]);
  const actions = [retryButton(game, decision), why ? whyButton(explain) : options];
  return [
    el("div", { class: "commentary-moves" }, comparison(game, decision), judgement(decision)),
    win_gain
      ? aside(REVIEW.traded(loss, win_gain))
      : !forced && el("div", { class: "decision-actions" }, actions),
  ];
}

/**
 * @param {ReviewedGame} game
 * @param {number} step How many moves have been made.
 */
export function commentary(game, step) {
  const view = game.views[step];
  if (view.ended) {
    const totals = game.seats.map((seat) => view.players[seat].total);
    return [
      heading(el("b", {}, REPLAY.over), !isLarge(view) && REPLAY.finalTotals(totals)),
      sentence(entryText(game, step) + endingText(game)),
      aside(REPLAY.howTo),
    ];
  }
  if (step === 0 && !view.dice) {
    return [heading(el("b", {}, REPLAY.opening)), sentence(REPLAY.blankSheet), aside(REPLAY.howTo)];
  }
  const luck = game.luckAt(step - 1);
  const decision = game.decisionAt(step);
  const stage = view.dice ? REVIEW.rollsLeft(view.rolls_left) : REPLAY.beforeRoll;
  return [
    heading(
      el("b", {}, REVIEW.round(view.round)),
      el("span", { class: "muted" }, stage),
      !game.isSolo && nameTag(game, view.turn),
      luck !== undefined && luckLabel(luck),
    ),
    ...(decision ? aboutDecision(game, decision) : [sentence(entryText(game, step))]),
  ];
}
