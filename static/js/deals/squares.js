/** A square for each turn, coloured by its decisions. A page links css/components/squares.css. */

import { MARK_NAMES } from "../strings/coach.js";
import { DEALS } from "../strings/deals.js";
import { el } from "../ui/dom.js";

/** @import {Mark} from "@yachtclub/types" */

/** @type {Record<Mark, string>} */
const EMOJI = { best: "🟦", good: "🟩", inaccuracy: "🟨", mistake: "🟧", blunder: "🟥" };

/** @param {Mark} mark */
const square = (mark) => el("i", { class: "square", "data-mark": mark });

/** @param {Mark[]} turns */
export function squares(turns) {
  const label = DEALS.turnMarks(turns.map((mark) => MARK_NAMES[mark]));
  return el("span", { class: "squares", role: "img", "aria-label": label }, turns.map(square));
}

/** They say nothing of the dice. @param {Mark[]} turns */
export const squaresText = (turns) => turns.map((mark) => EMOJI[mark]).join("");
