/** Which two columns of a large table a narrow screen shows. */

/** @typedef {Pick<import("@yachtclub/types").View, "turn" | "players" | "status">} Moment */

/**
 * The seats, from the most wanted. In play that is the reader's, and then the one that is to move or
 * has just moved. At the end it is the reader's and the winner's.
 * @param {Moment} view
 * @param {number | undefined} own
 */
function byInterest({ turn, players, status }, own) {
  if (status === "playing") return [own, turn, (turn + players.length - 1) % players.length];
  const placeOf = (/** @type {number} */ seat) => players[seat].place ?? 0;
  return [own, ...[...players.keys()].sort((a, b) => placeOf(a) - placeOf(b))];
}

export class Columns {
  /** The latest first. @type {number[]} */
  #picked = [];
  #moment = "";

  /** The last two stay until the turn passes. @param {number} seat */
  pick(seat) {
    this.#picked = [seat, ...this.#picked.filter((each) => each !== seat)];
  }

  /**
   * From left to right.
   * @param {Moment} view
   * @param {number} [own] The reader's seat, if they have one.
   * @param {boolean} [pinned] Whether that must stay in view, since they are to score in it.
   */
  shown(view, own, pinned = false) {
    const moment = `${view.status} ${view.turn}`;
    if (moment !== this.#moment) this.#picked = [];
    this.#moment = moment;
    const wanted = [pinned ? own : undefined, ...this.#picked, ...byInterest(view, own)];
    const pair = [...new Set(wanted.filter((seat) => seat !== undefined))].slice(0, 2);
    const order = (/** @type {number} */ seat) => (seat === own ? -1 : seat);
    return pair.sort((a, b) => order(a) - order(b));
  }
}
