/** Words of games over days at the table. */

import { MOMENT } from "./time.js";

export const DAYS = {
  skip: "スキップ",
  missed: "前回の続きを再生中",
  next: "次の対戦へ",
  nextShort: "次へ",
  resign: "降参する",
  leave: "この対戦から抜ける",
  /** @param {number} games */
  remaining: (games) => `あと${games}戦`,
  /** @param {number} games */
  othersWait: (games) => `あなたの番の対戦が、あと${games}戦あります`,
  /** @param {number} at */
  deadline: (at) => `期限は${MOMENT.format(at)}`,
  /** @param {number} at */
  mayClose: (at) => `閉じても続きます。期限は${MOMENT.format(at)}`,
  /** @type {(timeouts: number, isLarge: boolean) => string} */
  timeouts: (timeouts, isLarge) =>
    `時間切れが${timeouts}回。3回続くと${isLarge ? "対戦から外れます" : "負けです"}`,
};
