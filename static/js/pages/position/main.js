/** The position page: one position, kept in the address, and drawn by the form and the answer. */

import { DicePad } from "../../board/dice-pad.js";
import { motionWanted } from "../../board/tray.js";
import { DICE_COUNT, MAX_ROLLS_LEFT, positionPath, readLink } from "../../coach/position-link.js";
import { categoryName, rulesetOf } from "../../core/boot.js";
import { POSITION } from "../../strings/position.js";
import { find, setText } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { toast } from "../../ui/overlays.js";
import { Answer } from "./answer.js";
import { readCells } from "./cells.js";
import { SheetForm } from "./sheet-form.js";

/** @import {Option} from "@yachtclub/types" */
/** @import {Position} from "../../coach/position-link.js" */

const form = /** @type {HTMLFormElement} */ (find("#position"));
const radios = (/** @type {string} */ name) =>
  /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** @type {Position} */
let position;
const sheetForm = new SheetForm(
  (id, text) => change({ cells: { ...position.cells, [id]: text } }),
  render,
);
const dicePad = new DicePad(
  (dice) => {
    change({ dice });
    if (dice.length === DICE_COUNT) revealDice();
  },
  { startsOver: true },
);
find("#throw > p").before(dicePad.places);
find("#throw > p").after(dicePad.keys);
const answer = new Answer(play);

function render() {
  radios("ruleset").value = position.ruleset.id;
  radios("rolls_left").value = String(position.rollsLeft);
  sheetForm.render(position);
  dicePad.render(position.dice);
  answer.render(position);
}

/**
 * @param {Partial<Position>} changes
 * @param {{undoable?: boolean}} [options] `undoable` lets the browser's Back button take it back.
 */
function change(changes, { undoable = false } = {}) {
  const before = positionPath(position);
  position = { ...position, ...changes };
  const path = positionPath(position);
  if (path !== before) history[undoable ? "pushState" : "replaceState"](null, "", path);
  if (undoable) find("#link-fault").hidden = true;
  render();
}

/** On a phone, brings the dice to the top with the answer under them. */
function revealDice() {
  const answerTop = find("#answer").getBoundingClientRect().top;
  const dice = find("#throw");
  if (answerTop < dice.getBoundingClientRect().top) return;
  dice.scrollIntoView({ behavior: motionWanted() ? "smooth" : "instant" });
}

/**
 * Carries a move out, so that a game with real dice needs only its next roll entered.
 * @param {Option} option
 */
function play({ action, points = 0 }) {
  const { ruleset, cells, dice, rollsLeft } = position;
  if (action.type === "roll") {
    const kept = action.held.map((slot) => dice[slot]);
    change({ dice: kept, rollsLeft: rollsLeft - 1 }, { undoable: true });
  } else {
    const filled = { ...cells, [action.category]: String(points) };
    change({ cells: filled, dice: [], rollsLeft: MAX_ROLLS_LEFT }, { undoable: true });
    toast(POSITION.wrote(categoryName(ruleset, action.category), points));
  }
  find("#throw").focus({ preventScroll: true });
  revealDice();
}

/** @returns {boolean} Whether the address held a whole, sound position. */
function openAddress() {
  const link = readLink(location.search);
  position = link.position;
  const notice = find("#link-fault");
  setText(notice, link.faults.length ? POSITION.damagedLink(link.faults) : "");
  notice.hidden = !link.faults.length;
  render();
  return notice.hidden && position.dice.length === DICE_COUNT && !readCells(position).faults.length;
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === "ruleset") change({ ruleset: rulesetOf(target.value) });
  if (target.name === "rolls_left") change({ rollsLeft: Number(target.value) });
});
onSubmit(form, () => {
  // Leaving the box closes a phone's keyboard, and shows a half-typed cell as wrong.
  find("#throw").focus({ preventScroll: true });
  if (!readCells(position).faults.length) revealDice();
});
find("#clear").onclick = () =>
  change({ cells: {}, dice: [], rollsLeft: MAX_ROLLS_LEFT }, { undoable: true });
addEventListener("popstate", openAddress);

if (openAddress()) revealDice();
