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
  rolled: "出た目",
  played: "選んだ手",
  best: "最善手",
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
};

export const WHY = {
  ask: "なぜ？",
  title: "最善手の理由",
  chart: "最善手で変わる、欄ごとの見込み（点）",
  bonus: "ボーナス",
  rest: "そのほか",
  lesson: "レッスンを読む",
};

export const HINT = {
  name: "ヒント",
  rerollAll: "5個とも振り直しましょう。",
  aboutFigures:
    "点数は、このあと最善手を選び続けたときの、合計点の期待値です。手を選ぶと、盤面に反映されます。",
  /** It follows the dice to keep. */
  keep: "をキープして、振り直しましょう。",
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
