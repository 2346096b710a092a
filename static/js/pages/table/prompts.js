/** What the status line says in every mode: what to do next, first-game tips, questions and failures. */

import { isLarge } from "../../board/seats.js";
import { categoryName } from "../../core/boot.js";
import { preference, setPreference } from "../../core/preferences.js";
import { addressed, shortName } from "../../strings/common.js";
import { TABLE, TIPS } from "../../strings/table.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import {Table} from "./table.js" */
/** @import {Message, Status} from "./status.js" */

const ROUNDS_WITH_TIPS = 2;

/** "Your turn", or whose it is. @param {Table} table */
export function turnText({ shown, seats, isOwnTurn }) {
  const mover = shown.players[shown.turn];
  const name = mover.user || mover.cpu ? addressed(mover) : shortName(mover.name);
  if (mover.left) return TABLE.standingIn(name);
  if (!seats.length) return TABLE.watching(name);
  return isOwnTurn && seats.length === 1 ? TABLE.yourTurn : TABLE.turnOf(name);
}

/** Empty on another's turn, and in a solo game, where every turn is one's own. @param {Table} table */
export function ownTurnText(table) {
  return table.isOwnTurn && table.shown.players.length > 1 ? turnText(table) : "";
}

/** @param {Table} table */
function promptText(table) {
  const { dice, rolls_left: rollsLeft, status } = table.shown;
  if (status === "finished") return TABLE.finished;
  if (table.isPad) return dice ? TABLE.mustScore : TABLE.enterFaces;
  if (!table.isOwnTurn || !dice) return turnText(table);
  if (!rollsLeft) return TABLE.mustScore;
  return table.held.length === dice.length ? TABLE.allKept : TABLE.keepOrScore;
}

/** @type {(table: Table) => Message} */
function prompt(table) {
  const text = promptText(table);
  if (!table.shown.ended || !isLarge(table.shown)) return { text };
  return { text, draw: () => [text, el("small", { class: "if-two-columns" }, TABLE.compare)] };
}

/** @param {Table} table */
function tipText({ shown, ruleset }) {
  const { round, dice, rolls_left: rollsLeft } = shown;
  if (round === 1) {
    if (!dice) return TIPS.roll;
    return rollsLeft > 1 ? TIPS.keep : TIPS.score;
  }
  if (!dice) return TIPS.bonus(ruleset.bonus_threshold, ruleset.bonus_points);
  return rollsLeft > 1 ? TIPS.highest : TIPS.help;
}

/**
 * @param {Table} table
 * @returns {Message | null}
 */
function tip(table) {
  if (
    !preference("tips") ||
    !table.isOwnTurn ||
    table.isPad ||
    table.shown.round > ROUNDS_WITH_TIPS
  )
    return null;
  const dismiss = () => {
    setPreference("tips", false);
    table.render();
  };
  const button = { type: "button", class: "icon-button", "aria-label": TABLE.dismissTips };
  const text = tipText(table);
  const sentences = text.match(/[^。]+。?/g) ?? [];
  return {
    text,
    draw: () => sentences.map((each) => el("span", { class: "sentence" }, each)),
    tone: "tip",
    control: () => el("button", { ...button, onclick: dismiss }, icon("close")),
  };
}

/**
 * @param {Table} table
 * @returns {Message | null}
 */
function question(table) {
  const { selected, shown, ruleset } = table;
  if (!selected || !table.canAct) return null;
  const button = { type: "button", class: "button primary", "data-confirm": true };
  return {
    text: TABLE.askToWrite(categoryName(ruleset, selected), shown.previews[selected]),
    tone: "ask",
    control: () => el("button", { ...button, onclick: () => table.confirm() }, TABLE.write),
  };
}

/**
 * @param {Table} table
 * @param {Status} status
 */
export function addPrompts(table, status) {
  status.add("question", () => question(table), { spoken: true });
  status.add("trouble", () => (table.trouble ? { text: table.trouble, tone: "warning" } : null), {
    spoken: true,
  });
  status.add("tip", () => tip(table), { spoken: true });
  status.add("prompt", () => prompt(table));
  table.on("move", () => {
    const taught = table.isOwnTurn && !table.isPad && table.shown.round > ROUNDS_WITH_TIPS;
    if (taught && preference("tips")) setPreference("tips", false);
  });
}
