/** Which two columns of a large table a narrow screen shows. */

export class Columns {
  /** @type {number | null} */
  #picked = null;
  #turn = -1;

  /** It stays until the turn passes. @param {number} seat */
  pick(seat) {
    this.#picked = seat;
  }

  /**
   * One's own, and the one that was picked, or is to move, or has just moved.
   * @param {Pick<import("@yachtclub/types").View, "turn" | "players">} view
   * @param {number} own
   */
  shown({ turn, players }, own) {
    if (turn !== this.#turn) this.#picked = null;
    this.#turn = turn;
    const previous = (own + players.length - 1) % players.length;
    return [own, [this.#picked, turn].find((seat) => seat !== null && seat !== own) ?? previous];
  }
}
