/**
 * Works out the views between two views of a game, so that moves can be animated one by one. The
 * server sends only the moves and the view after the last of them.
 */

/** @import {Move, View} from "@yachtclub/types" */
/** @typedef {{view: View, move?: Move}} Step A view, and the move that leads to it if that is known. */

export const ROLLS_PER_TURN = 3;

/** A player's move and a whole turn of every seat. A table further behind jumps to the end. */
export const maxMovesShown = (/** @type {View} */ { players }) =>
  1 + (ROLLS_PER_TURN + 1) * Math.max(2, players.length);

/**
 * The view after one move. No score is worked out here, so a bonus shows only once the player's
 * sheet has caught up with `last`, the server's view.
 * @param {View} view
 * @param {Move} move
 * @param {View} last
 * @returns {View}
 */
function after(view, move, last) {
  const next = { ...view, version: view.version + 1, previews: {} };
  if (move.type === "roll") {
    return {
      ...next,
      dice: move.dice,
      held: move.held,
      rolls_left: view.rolls_left - 1,
      rolls: view.rolls + 1,
    };
  }
  if (move.type !== "score") {
    const left = view.players.with(move.seat, { ...view.players[move.seat], left: true });
    return { ...next, players: left };
  }
  const players = view.players.map((player, seat) => {
    if (seat !== move.seat) return player;
    const sheet = { ...player.sheet, [move.category]: move.points };
    const isLatest = Object.keys(sheet).every((id) => sheet[id] === last.players[seat].sheet[id]);
    return isLatest && player.left === last.players[seat].left
      ? last.players[seat]
      : { ...player, sheet, total: player.total + move.points };
  });
  const turn = (view.turn + 1) % players.length;
  const round = Math.min(last.round, view.round + Number(turn === 0));
  return { ...next, players, turn, round, dice: null, held: [], rolls_left: ROLLS_PER_TURN };
}

/**
 * @param {View} first
 * @param {Move[]} moves The last moves before `last`. With too few or too many, it is one jump.
 * @param {View} last
 * @returns {Step[]}
 */
export function stepsBetween(first, moves, last) {
  const count = last.version - first.version;
  if (count < 1 || count > moves.length || count > maxMovesShown(last)) return [{ view: last }];
  return stepsThrough(first, moves.slice(-count), last);
}

/** @type {(first: View, moves: Move[], last: View) => Step[]} `moves` are all those between. */
export function stepsThrough(first, moves, last) {
  let view = first;
  return moves.map((move, i) => {
    view = i === moves.length - 1 ? last : after(view, move, last);
    return { view, move };
  });
}
