/** Words for the coach's options, reasons and marks, and for its help in a practice game. */

/** @type {Record<import("@yachtclub/types").Mark, string>} */
export const MARK_NAMES = {
  best: "最善",
  good: "ほぼ最善",
  inaccuracy: "疑問手",
  mistake: "悪手",
  blunder: "大悪手",
};

export const OPTIONS = {
  keep: "をキープ",
  rerollAll: "すべて振り直す",
  expected: "期待値",
  /** @type {(category: string, points: number) => string} */
  score: (category, points) => `${category}に${points}点`,
  /** @param {number} points */
  total: (points) => `${points.toFixed(1)}点`,
  /** @param {number} points */
  loss: (points) => `−${points.toFixed(1)}点`,
  /** @param {number} chance Never rounded to a certainty that it is not. */
  percent(chance) {
    if (chance > 1e-6 && chance < 0.01) return "1%未満";
    if (chance > 0.99 && chance < 1 - 1e-6) return "99%以上";
    return `${Math.round(chance * 100)}%`;
  },
  /** @param {[string, string][]} chances Names and percentages. */
  completes: (chances) =>
    `このターンでそろう確率は、${chances.map((pair) => pair.join("が")).join("、")}。`,
  /** @type {(category: string, percent: string) => string} */
  aimsAt: (category, percent) => `主なねらいは${category}（${percent}）。`,
  /** @param {string} percent */
  bonus: (percent) => `ボーナスの見込みは${percent}。`,
};

export const HINT = {
  name: "ヒント",
  details: "くわしく",
  rerollAll: "5個とも振り直しましょう。",
  aboutFigures:
    "点数は、このあと最善手を選び続けたときの、合計点の期待値です。手を選ぶと、盤面に反映されます。",
  /** It follows the dice to keep. @param {string[]} aims */
  keep: (aims) =>
    `をキープして、${aims.length ? `${aims.join("か")}をねらい` : "振り直し"}ましょう。`,
  /** @type {(category: string, points: number) => string} */
  score: (category, points) =>
    points
      ? `${category}に${points}点を記入しましょう。`
      : `ここは${category}に0点を記入しましょう。`,
};

export const PRACTICE = {
  undo: "戻す",
  bestMove: "よい判断です",
  onlyMove: "ほかに選べる手はありません",
  better: "最善は",
};
