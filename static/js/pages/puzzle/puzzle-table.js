/** A puzzle on the table's own sheet and dice. */

import { openHelp } from "../../board/help.js";
import { Sheet } from "../../board/sheet.js";
import { Tray } from "../../board/tray.js";
import { optionLabel } from "../../coach/options.js";
import { categoryName, rulesetOf } from "../../core/boot.js";
import { preference } from "../../core/preferences.js";
import { OPTIONS } from "../../strings/coach.js";
import { PUZZLE, TRAINING } from "../../strings/training.js";
import { el, fill, find, setAttributes, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { flatDice } from "../../ui/icons.js";
import { guard, guardArrivals } from "../../ui/tap-guard.js";

/** @import {Action, Puzzle, PuzzleAnswer, PuzzleBoard, View} from "@yachtclub/types" */

/**
 * As much of a game's view as the sheet and the tray read.
 * @type {(puzzle: Puzzle, board: PuzzleBoard) => View}
 */
function viewOf({ sheet, ...puzzle }, { previews, round, own, ...sums }) {
  const players = [{ name: PUZZLE.you, sheet, ...sums }];
  const view = {
    ...puzzle,
    status: "playing",
    turn: 0,
    held: [],
    rolls: round,
    round,
    previews,
    players,
  };
  return /** @type {View} */ (/** @type {unknown} */ (view));
}

export class PuzzleTable {
  #tray = new Tray({ onTap: (slot) => this.#toggle(slot) });
  /** @type {{view: View, sheet: Sheet, held: number[], selected?: string} | null} */
  #shown = null;

  constructor() {
    find("#tray").append(this.#tray.element);
    find("#status-row").append(find("#toasts"));
    addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
      const [, die] = /^(?:Digit|Numpad)([1-5])$/.exec(code) ?? [];
      if (!die || repeat || ctrlKey || metaKey || altKey) return;
      if (find("#tray").hidden || document.querySelector("dialog[open]")) return;
      find(`[data-die="${Number(die) - 1}"]`).click();
      find("#roll").focus(); // So that Space answers, as it rolls at the table.
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {PuzzleBoard} board
   * @param {string | false} title
   * @param {(action: Action) => Promise<void>} send
   */
  show(puzzle, board, title, send) {
    const view = viewOf(puzzle, board);
    const answer = oneAtATime(send);
    // As at the table, a 0 waits for a second tap, and so does any cell for those who asked.
    const onPick = (/** @type {string} */ category) => {
      if (!preference("confirmScore") && view.previews[category])
        answer({ type: "score", category });
      else if (this.#shown)
        this.#shown.selected = this.#shown.selected === category ? undefined : category;
      this.#render();
    };
    const ruleset = rulesetOf(puzzle.ruleset);
    const sheet = new Sheet(view, { onPick, onHelp: (category) => openHelp(ruleset, category) });
    const { name, categories } = ruleset;
    this.#shown = { view, sheet, held: [] };
    fill(find("#sheet"), sheet.element);
    const rolls = PUZZLE.rollsLeft(puzzle.rolls_left);
    const kind = board.own ? TRAINING.drills : TRAINING.puzzles;
    setText(find("#title"), title || `${kind}　${rolls}`);
    setText(
      find("#standing"),
      `${title ? rolls : name}・${PUZZLE.standing(board.round, categories.length, board.total)}`,
    );
    find("#roll").onclick = () => {
      const { held, selected } = this.#shown ?? {};
      answer(selected ? { type: "score", category: selected } : { type: "roll", held });
    };
    const wasAnswered = document.querySelector(".result");
    wasAnswered?.remove();
    find("#placeholder").hidden = true;
    find("#table").hidden = find("#tray").hidden = find("#bar").hidden = false;
    this.#tray.fit();
    this.#render();
    // The tap that asked for this puzzle may have a second half, which must not answer it.
    guard(find("#table"));
    if (wasAnswered) find("#sheet").focus();
  }

  /**
   * @param {PuzzleAnswer} answer
   * @param {HTMLElement} panel It takes the tray's place.
   */
  reveal({ verdict: { played, best } }, panel) {
    if (!this.#shown) return;
    const { view, sheet } = this.#shown;
    const dice = view.dice ?? [];
    sheet.render(view, {
      own: 0,
      selected: best.action.type === "score" ? best.action.category : null,
    });
    const own = optionLabel(played, dice, rulesetOf(view.ruleset));
    fill(find("#status"), flatDice(dice), el("p", {}, `${OPTIONS.played}：`, own));
    find("#tray").hidden = find("#bar").hidden = true;
    find("#bar").after(panel);
    guardArrivals(panel);
    find("h2", panel).focus();
  }

  /** @param {number} slot */
  #toggle(slot) {
    if (!this.#shown) return;
    const { held } = this.#shown;
    this.#shown.selected = undefined;
    this.#shown.held = held.includes(slot)
      ? held.filter((each) => each !== slot)
      : [...held, slot].sort();
    this.#render();
  }

  #render() {
    if (!this.#shown) return;
    const { view, sheet, held, selected } = this.#shown;
    sheet.render(view, { own: 0, enabled: true, selected });
    const [mayRoll, allKept] = [view.rolls_left > 0, held.length === view.dice?.length];
    this.#tray.render(view, { held, enabled: mayRoll });
    fill(
      find("#status"),
      el("p", {}, mayRoll ? (allKept ? PUZZLE.allKept : PUZZLE.keepOrScore) : PUZZLE.mustScore),
    );
    let label = mayRoll && !allKept ? PUZZLE[held.length ? "reroll" : "rerollAll"] : PUZZLE.noRolls;
    if (selected)
      label = PUZZLE.write(
        categoryName(rulesetOf(view.ruleset), selected),
        view.previews[selected],
      );
    setText(find("#roll b"), label);
    setAttributes(find("#roll"), { disabled: !selected && (!mayRoll || allKept) });
  }
}
