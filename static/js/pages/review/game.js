/** A finished game with its review, and the questions that the page asks of it. */

import { firstSeat, ownSeats, seatOrder } from "../../board/seats.js";
import { rounded } from "../../coach/figures.js";
import { ApiError, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { savedGame } from "../../core/saved-games.js";
import { settleGames } from "../../device/settling.js";
import { addressed } from "../../strings/common.js";
import { REVIEW } from "../../strings/review.js";

/** @import {Decision, Reply, Review} from "@yachtclub/types" */

/** @param {Decision[]} decisions */
export const lossOf = (decisions) => decisions.reduce((sum, { loss }) => sum + loss, 0);

/**
 * Whether a decision's mark says something about its player's skill.
 * @param {Decision} decision
 */
export const isJudged = ({ forced, by, win_gain }) => !forced && by !== "timeout" && !win_gain;

export class ReviewedGame {
  #token;

  /**
   * @param {Reply<"POST /api/games/{game_id}/replay">} replay `views[n]` is the game after `n` moves.
   * @param {Review} review
   * @param {string | null} token
   */
  constructor({ views, moves }, review, token) {
    this.#token = token;
    this.views = views;
    this.moves = moves;
    this.review = review;
    this.final = views[moves.length];
    this.ruleset = rulesetOf(this.final.ruleset);
    this.ownSeats = ownSeats(this.final, token !== null);
    /** From left to right. */
    this.seats = seatOrder(this.final, firstSeat(this.final, this.ownSeats));
  }

  get isSolo() {
    return this.seats.length === 1;
  }

  get isPublic() {
    return this.final.ranked || this.final.match !== null;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.final.players[seat].name;
  }

  /**
   * A seat as a sentence names it.
   * @param {number} seat
   */
  addressOf(seat) {
    if (this.final.mode !== "local" && this.ownSeats[0] === seat) return REVIEW.you;
    return addressed(this.final.players[seat]);
  }

  /** @param {number} seat */
  figuresOf(seat) {
    return rounded(this.review.players[seat]);
  }

  /** Not those that the CPU made for someone who had left. @param {number} seat */
  decisionsOf(seat) {
    return this.review.decisions.filter(
      (decision) => decision.seat === seat && !this.views[decision.move].players[seat].left,
    );
  }

  /** @param {number} move An index in the moves. */
  decisionAt(move) {
    return this.review.decisions.find((decision) => decision.move === move);
  }

  /** @param {number} move An index in the moves. */
  luckAt(move) {
    return this.review.rolls.find((roll) => roll.move === move)?.luck;
  }

  /**
   * The points that a seat gave up on purpose, for a better chance of winning.
   * @param {number} seat
   */
  tradedBy(seat) {
    return lossOf(this.decisionsOf(seat).filter((decision) => decision.win_gain));
  }

  /**
   * Starts a practice game from this one's position after `version` moves.
   * @param {number} version
   */
  retryFrom(version) {
    const [path, body] = [{ game_id: this.final.id }, { version, token: this.#token }];
    return request("POST /api/games/{game_id}/retry", { path, body, retry: true });
  }

  fetchGameFile() {
    const [path, body] = [{ game_id: this.final.id }, { token: this.#token }];
    return request("POST /api/games/{game_id}/record", { path, body, retry: true });
  }
}

/**
 * @param {string} id
 * @param {string | null} token
 */
async function fetchGame(id, token) {
  const input = { path: { game_id: id }, body: { token }, retry: true };
  const [replay, review] = await Promise.all([
    request("POST /api/games/{game_id}/replay", input),
    request("POST /api/games/{game_id}/review", input),
  ]);
  return new ReviewedGame(replay, review, token);
}

/** @param {string} id */
export async function loadGame(id) {
  if (savedGame(id)?.device) await settleGames();
  const saved = savedGame(id);
  const token = saved?.token ?? null;
  // A token can be rewound and finished again, and the review must be of the history's entry.
  if (token && boot.user && saved?.owner === boot.user.id && !saved.unarchived)
    return fetchGame(id, null).catch(() => fetchGame(id, token));
  try {
    return await fetchGame(id, token);
  } catch (error) {
    if (!token || !(error instanceof ApiError) || error.retryable) throw error;
    // The history may hold a finished copy of a game whose token is damaged.
    return fetchGame(id, null).catch(() => Promise.reject(error));
  }
}
