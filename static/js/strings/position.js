/** Words of the position page. */

export const POSITION = {
  sheetHelp:
    "記入済みの役にだけ点数を入れます。0点を記入した役は「0」、まだの役は空欄のままにします。",
  subtotal: "小計",
  thinking: "計算しています…",
  ranked: "数字は、最善手を選び続けたときの合計点の期待値です。手を選ぶと、その先へ進めます。",
  copyLink: "この局面のリンクをコピー",
  /** @param {{total: number, bonus: number}} sums */
  fullSheet: ({ total, bonus }) =>
    `すべての役が記入済みです。合計は${total}点${bonus ? `（ボーナス${bonus}点を含む）` : ""}でした。次のゲームは「クリア」で始められます。`,
  /** @param {number} count */
  needDice: (count) => `サイコロの目をあと${count}個入れると、良い順に手を表示します。`,
  /** @param {string[]} names */
  fixCells: (names) => `得点表の「${names.join("」「")}」を直すと、手を表示します。`,
  /** @type {(name: string, points: number) => string} */
  impossible: (name, points) => `「${name}」に${points}点は入りません。`,
  /** @param {string} name */
  notPoints: (name) => `「${name}」を点数として読めません。`,
  /** @param {string} points */
  possible: (points) => `入る点数は ${points} です。`,
  /** @param {number} count */
  showAll: (count) => `すべての手を見る（${count}通り）`,
  /** @type {(name: string, points: number) => string} */
  wrote: (name, points) => `「${name}」に${points}点を記入しました`,
  /** @param {string[]} parts */
  damagedLink: (parts) =>
    `リンクのうち、${parts.join("と")}を正しく読み取れませんでした。読めた部分は入力してあります。内容を確かめてください。`,
};

export const LINK_FAULTS = {
  ruleset: "ルールの種類",
  dice: "サイコロの目",
  rollsLeft: "振り直せる回数",
  /** @param {string} name */
  cell: (name) => `このルールにない役「${name}」`,
};
