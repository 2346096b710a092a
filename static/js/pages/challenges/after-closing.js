/** What a closed challenge offers once its dice are revealed: practice, and the dice check. */

import { playDeal } from "../../deals/attempts.js";
import { diceCheckLine } from "../../deals/dice-check-line.js";
import { CHALLENGE } from "../../strings/challenges.js";
import { DEALS } from "../../strings/deals.js";
import { el } from "../../ui/dom.js";
import { openDialog } from "../../ui/overlays.js";
import { button } from "../../ui/widgets.js";

/** @import {Challenge} from "@yachtclub/types" */

/** Plays beside someone who has no person's record to play against. */
export const CPU_RIVAL = "hard";

/** @param {Challenge["deals"]} deals */
function practiceButton(deals) {
  const play = (/** @type {string} */ id) => playDeal(id, { rival: CPU_RIVAL, practice: true });
  const choose = () => {
    const choices = deals.map(({ id }, i) =>
      button(CHALLENGE.game(i + 1), () => play(id).finally(() => dialog.close())),
    );
    const dialog = openDialog(DEALS.practice, choices);
  };
  return button(DEALS.practice, deals.length > 1 ? choose : () => play(deals[0].id));
}

/**
 * @param {Challenge} challenge
 * @returns {import("../../ui/dom.js").Child[]}
 */
export function afterClosing({ closed, deals, attempts }) {
  if (!closed) return [];
  const done = attempts.flatMap((attempt) => (attempt?.status === "completed" ? attempt.game : []));
  if (deals.some(({ secret }) => secret === "")) return []; // They were lost with the site's key.
  if (deals.some(({ secret }) => !secret)) {
    const at = Math.max(...deals.map(({ revealed_by }) => revealed_by));
    return [el("p", { class: "small" }, CHALLENGE.revealedBy(at, done.length > 0))];
  }
  return [practiceButton(deals), done.length > 0 && diceCheckLine(done)];
}
