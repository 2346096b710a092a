/** What a closed challenge offers once its dice are revealed: practice, and the dice check. */

import { checkDice } from "../../coach/finding.js";
import { request } from "../../core/api.js";
import { tokenOf } from "../../core/saved-games.js";
import { readTokenGame } from "../../core/token-games.js";
import { playDeal } from "../../deals/attempts.js";
import { CHALLENGE } from "../../strings/challenges.js";
import { DEALS } from "../../strings/deals.js";
import { el, fill, setAttributes } from "../../ui/dom.js";
import { openDialog } from "../../ui/overlays.js";
import { button } from "../../ui/widgets.js";

/** @import {Challenge} from "@yachtclub/types" */

/** Plays beside someone who has no person's record to play against. */
export const CPU_RIVAL = "hard";
const WORST_FIRST = ["failed", "unavailable", "waiting", "partial", "verified"];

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

/** @param {string} id */
async function checkGame(id) {
  const token = tokenOf(id);
  const { game, moves } = await (token
    ? readTokenGame(id, token)
    : request("GET /api/games/{game_id}", { path: { game_id: id } }));
  return checkDice(game, moves, [0]);
}

/** It shows the worst finding among these games. @param {string[]} games */
function diceCheck(games) {
  const line = el("p", { class: "small dice-check" }, el("span", { class: "spinner" }));
  const run = async () => {
    const checks = await Promise.all(games.map(checkGame)).catch(() => null);
    if (!checks) return fill(line, button(CHALLENGE.checkAgain, run));
    const [{ finding, label }] = checks.sort(
      (a, b) => WORST_FIRST.indexOf(a.finding) - WORST_FIRST.indexOf(b.finding),
    );
    setAttributes(line, { "data-finding": finding });
    fill(line, el("a", { href: "/fair#deals" }, label()));
  };
  run();
  return line;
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
  return [practiceButton(deals), done.length > 0 && diceCheck(done)];
}
