/** The words of a tournament's big screen, beyond those of its page. */

import { ENTRY, FINALE as PAGE_FINALE, TOURNAMENT } from "./tournaments.js";

export const STAGE = {
  /** @param {number} count */
  people: (count) => `${count}人`,
  /** @param {number} count */
  others: (count) => `ほか${count}人`,
  loading: [TOURNAMENT.loading, ""],
  starting: [TOURNAMENT.starting, ENTRY.intro],
  judging: ["まもなく結果発表", "全員の得点と判断ロスを集計しています。"],
  calledOff: [TOURNAMENT.calledOff, "順位はつきません。"],
  notFound: [TOURNAMENT.unknownTitle, TOURNAMENT.unknown],
};

export const LOBBY = {
  scan: "スマホで読み取って参加",
  qr: "参加用のQRコード",
  hidden: [
    "参加受付中",
    "QRコードとリンクは非表示です。リンクを知っている人は、受付を締め切るまで参加できます。",
  ],
  closed: ["受付は終了しました", "参加者のみなさんは、そのままお待ちください。"],
  full: ["満員になりました", "参加者のみなさんは、そのままお待ちください。"],
  byHost: "主催者の合図で始まります",
  withTotals: "数字はここまでの通算得点",
  nobody: "最初の参加者を待っています",
};

export const ROUNDS = {
  round: "ターン",
  over: "終了",
  seconds: "秒",

  thinking: "考え中",
  closing: "集計しています",
  firstRoll: "1投目と、キープした目",
  lastRound: "前のターン",
  keptNothing: "キープなし",
  scoredAtOnce: "そのまま記入",
  /** @type {(seconds: number, isLast: boolean) => string} */
  untilNext: (seconds, isLast) => `${isLast ? "最終" : "次の"}ターンまで ${seconds}秒`,
  ranking: "順位",
  /** @type {(shown: number, all: number) => string} */
  top: (shown, all) => `${all}人中の上位${shown}人`,

  gained: "このターンの得点",
};

export const FINALE = {
  /** @param {number} rank */
  place: (rank) => (rank === 1 ? "優勝" : `${rank}位`),
  points: "点",
  manyOthers: "ほか多数",
  prize: PAGE_FINALE.leastLoss,
  prizeFor: "いちばん判断が確かだった人",
  /** @param {number} loss */
  loss: (loss) => `判断ロス ${loss.toFixed(1)}点`,
  rest: "4位以下",
  /** @param {number} games */
  overall: (games) => `${games}戦の通算`,
};

export const CONTROLS = {
  hideLink: "QRコードを隠す",
  showLink: "QRコードを表示",
  linkKey: "Qキー：QRコードとリンクの表示を切り替え（隠しても、受付を締め切るまでは参加できます）",
  fullScreenKey: "Fキー：全画面",
};
