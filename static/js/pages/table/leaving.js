/** The corner button: start over, resign, or go home when there is nothing to give up. */

import { isLarge } from "../../board/seats.js";
import { request } from "../../core/api.js";
import { liveTournamentOf, openGame } from "../../core/games.js";
import { navigate } from "../../core/navigation.js";
import { countsIfGivenUp, giveUp, savedGame, tokenOf } from "../../core/saved-games.js";
import { startAnywhere } from "../../device/fallback.js";
import { settleGames } from "../../device/settling.js";
import { LEAVING, MENU } from "../../strings/table.js";
import { fill, find } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { confirmDialog } from "../../ui/overlays.js";

/** @import {View} from "@yachtclub/types" */
/** @import {Table} from "./table.js" */

/**
 * Starts a new game like this one, or from the same position if it is a retry. Back returns to a
 * result, but not to a game that was given up.
 * @param {View} view
 */
export async function playAgain(view) {
  const { id, ruleset, mode, level, practice, players, ranked } = view;
  const replace = view.status === "playing";
  if (view.retried) {
    const input = { path: { game_id: id }, body: { version: 0, token: tokenOf(id) }, retry: true };
    return openGame(await request("POST /api/games/{game_id}/retry", input), { replace });
  }
  if (view.deal) {
    const { playDeal } = await import("../../deals/attempts.js");
    return playDeal(view.deal.id, { rival: view.rival?.id, practice, replace });
  }
  if (view.rolled_by === "hand") {
    const { startOnDevice } = await import("../../device/starting.js");
    const names = players.map(({ name }) => name);
    return startOnDevice({ ruleset, names, rolled_by: "hand" }, { replace });
  }
  const names =
    mode === "local" ? players.map(({ name, cpu }) => (cpu ? { cpu } : name)) : undefined;
  const abandon = ranked && replace;
  // A game beside a search is unranked, so that a match can interrupt it.
  const terms = {
    rival: view.rival?.id,
    ranked: view.rival && document.querySelector("button.reminder") ? false : undefined,
  };
  return startAnywhere(
    { ruleset, mode, level, practice, players: names, ...terms },
    { replace, abandon },
  );
}

/** @param {Table} table */
async function restart(table) {
  const { id, ranked } = table.view;
  const saved = savedGame(id);
  const counts = ranked || (saved && countsIfGivenUp(saved));
  const message = counts ? LEAVING.restartCounted : LEAVING.restartMessage;
  const question = { title: LEAVING.restartTitle, message, confirm: LEAVING.restart, danger: true };
  if (!(await confirmDialog(question))) return;
  await playAgain(table.view);
  giveUp(id);
  settleGames();
}

/**
 * What to ask before this seat leaves, from what the server says that it would do.
 * @param {View} view
 * @param {number} seat
 */
function question(view, seat) {
  const effect = view.players[seat].leaving;
  if (!effect) return null;
  if (liveTournamentOf(view)) return LEAVING.tournament;
  if (effect === "resign") return view.match ? LEAVING.resign : LEAVING.giveUp;
  if (!isLarge(view)) return LEAVING.withdraw;
  return { ...LEAVING.leave, message: LEAVING.effects[effect] };
}

/**
 * Asks again if the answer was to a question that is no longer true, as when someone else has left.
 * @param {Table} table
 * @param {number} seat
 * @param {string} [title]
 * @returns {Promise<boolean>}
 */
export async function confirmLeaving(table, seat, title) {
  const asked = question(table.view, seat);
  if (!asked || !(await confirmDialog({ ...asked, title: title ?? asked.title, danger: true })))
    return false;
  return (
    question(table.view, seat)?.message === asked.message || confirmLeaving(table, seat, title)
  );
}

/** @param {Table} table */
export async function resign(table) {
  if (await confirmLeaving(table, table.seats[0])) await table.play({ type: "resign" });
}

/** @param {Table} table */
function choice({ shown, isPlaying, seats }) {
  const asked = isPlaying && question(shown, seats[0]);
  if (shown.status === "finished" || !isPlaying || shown.match?.over_days)
    return { picture: "home", label: MENU.home, run: () => navigate("/") };
  if (!asked || !(shown.match || (shown.deal && !shown.practice)))
    return { picture: "restart", label: LEAVING.restart, run: restart };
  return { picture: "flag", label: asked.label, run: resign };
}

/** @param {Table} table */
export function addLeaveButton(table) {
  const button = find("#leave");
  button.onclick = oneAtATime(() => choice(table).run(table));
  table.on("render", () => {
    const { picture, label } = choice(table);
    if (button.textContent !== label) fill(button, icon(picture), label);
  });
}
