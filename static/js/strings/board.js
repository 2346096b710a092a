/** Words on the sheet, the tray and the scoreboard. */

export const BOARD = {
  numberSection: "得点表（数字の役）",
  combinations: "得点表（組み合わせの役）",
  category: "役",
  bonus: "ボーナス",
  total: "合計",
  outOfReach: "届かず",
  empty: "未記入",
  lastEntry: "直前の記入",
  timedOut: "時間切れで自動記入",
  highest: "最高点",
  dice: "サイコロ",
  keep: "キープ",
  round: "ターン",
  toMove: "手番",
  record: "記録",
  away: "離席中",
  enteredDice: "入力したサイコロ",
  facesToAdd: "追加する目",
  emptyPlace: "未入力のサイコロ",
  /** @param {number} face */
  addDie: (face) => `${face}の目を追加`,
  /** @param {number} face */
  removeDie: (face) => `${face}の目を取り消す`,
  /** @type {(threshold: number, points: number) => string} */
  bonusRule: (threshold, points) => `${threshold}点で+${points}`,
  /** @param {number} points */
  missing: (points) => `あと${points}`,
  /** @param {string} category */
  helpFor: (category) => `${category}の説明`,
  /** @param {number} points */
  written: (points) => `${points}点`,
  /** @param {number} points */
  preview: (points) => `記入すると${points}点`,
  /** @type {(slot: number, face?: number) => string} */
  die: (slot, face) => `サイコロ${slot + 1}：${face ? `${face}の目` : "まだ振っていません"}`,
};

export const HELP = {
  categories: "役の一覧",
  rules: "くわしいルール",
  /** @type {(threshold: number, points: number) => string} */
  bonus: (threshold, points) =>
    `1の目から6の目までの合計が${threshold}点以上になると、${points}点が加わります。どの目も3つずつそろえると、ちょうど届きます。`,
  /** @type {(name: string, isSame: boolean) => string} */
  otherName: (name, isSame) => `アソビ大全で${isSame ? "も" : "は"}「${name}」`,
};
