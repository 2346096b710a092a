/** Which moves a returning player has missed, and the view from before them. */

import { ROLLS_PER_TURN } from "../steps.js";

/** @import {Move, Ruleset, View} from "@yachtclub/types" */

/**
 * The version from which to play back: the start of the first turn that has ended since the player
 * last moved or watched, but at most one turn of each seat. Null if none has.
 * @type {(view: View, moves: Move[], seat: number, watched: number) => number | null}
 */
export function firstMissed({ players }, moves, seat, watched) {
  const own = moves.findLastIndex((move) => move.seat === seat && move.by === "player");
  const starts = [0, ...moves.flatMap(({ type }, i) => (type === "score" ? i + 1 : []))];
  const missed = starts.filter((_, turn) => starts[turn + 1] > Math.max(own + 1, watched));
  return missed.slice(-players.length)[0] ?? null;
}

/**
 * @param {View["players"][number]} player
 * @param {Move[]} undone The player's own moves.
 * @param {Ruleset} ruleset
 */
function playerBefore(player, undone, { categories, bonus_threshold: threshold }) {
  const sheet = { ...player.sheet };
  let { subtotal, total, left } = player;
  for (const move of undone) {
    if (move.type === "score") {
      sheet[move.category] = null;
      total -= move.points;
      if (categories.some(({ id, face }) => id === move.category && face)) subtotal -= move.points;
    } else if (move.type !== "roll") left = false;
  }
  const bonus = subtotal < threshold ? 0 : player.bonus;
  return {
    ...player,
    sheet,
    subtotal,
    bonus,
    total: total - player.bonus + bonus,
    left,
    place: null,
  };
}

/**
 * @param {View} view
 * @param {Move[]} moves All of them.
 * @param {number} version At the start of a turn.
 * @param {Ruleset} ruleset
 * @returns {View}
 */
export function rewind(view, moves, version, ruleset) {
  const undone = moves.slice(version);
  const turns = moves.slice(0, version).filter(({ type }) => type === "score").length;
  const players = view.players.map((player, seat) =>
    playerBefore(
      player,
      undone.filter((move) => move.seat === seat),
      ruleset,
    ),
  );
  return {
    ...view,
    status: "playing",
    ended: null,
    winners: [],
    version,
    players,
    turn: turns % players.length,
    round: 1 + Math.floor(turns / players.length),
    dice: null,
    held: [],
    previews: {},
    rolls_left: ROLLS_PER_TURN,
    rolls: view.rolls - undone.filter(({ type }) => type === "roll").length,
  };
}
