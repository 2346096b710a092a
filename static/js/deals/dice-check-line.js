/** The dice check of games whose deal has been revealed, as a line in a banner. */

import { checkDice } from "../coach/finding.js";
import { request } from "../core/api.js";
import { tokenOf } from "../core/saved-games.js";
import { readTokenGame } from "../core/token-games.js";
import { DEALS } from "../strings/deals.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

const WORST_FIRST = ["failed", "unavailable", "waiting", "partial", "verified"];

/** @param {string} id */
async function checkGame(id) {
  const token = tokenOf(id);
  const { game, moves } = await (token
    ? readTokenGame(id, token)
    : request("GET /api/games/{game_id}", { path: { game_id: id } }));
  return checkDice(game, moves, [0]);
}

/** It shows the worst finding among these games. @param {string[]} games */
export function diceCheckLine(games) {
  const line = el("p", { class: "small dice-check" }, el("span", { class: "spinner" }));
  const run = async () => {
    const checks = await Promise.all(games.map(checkGame)).catch(() => null);
    if (!checks) return fill(line, button(DEALS.checkAgain, run));
    const [{ finding, label }] = checks.sort(
      (a, b) => WORST_FIRST.indexOf(a.finding) - WORST_FIRST.indexOf(b.finding),
    );
    setAttributes(line, { "data-finding": finding });
    fill(line, el("a", { href: "/fair#deals" }, label()));
  };
  run();
  return line;
}
