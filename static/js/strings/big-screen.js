/** The words of a tournament's big screen. */

import { politely } from "./common.js";

const START_TIME = new Intl.DateTimeFormat("ja-JP", {
  month: "long",
  day: "numeric",
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

export const STAGE = {
  /** @type {(ruleset: string, host?: string) => string} */
  untitled: (ruleset, host) => (host ? `${politely(host)}の${ruleset}大会` : `${ruleset}大会`),
  /** @param {number} number */
  number: (number) => `第${number}戦`,
  /** @param {number} count */
  people: (count) => `${count}人`,
  /** @param {number} count */
  others: (count) => `ほか${count}人`,
  name: "大会",
  loading: "読み込み中…",
  starting: ["まもなく始まります", "全員が、同じ出目で勝負します。"],
  judging: ["まもなく結果発表", "全員の得点と判断ロスを集計しています。"],
  calledOff: ["この大会は中止になりました", "順位はつきません。"],
  notFound: ["大会が見つかりません", "アドレスが正しいか、主催者に確かめてください。"],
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
  untilStart: "開始まで",
  /** @param {number} at */
  startsAt: (at) => `${START_TIME.format(at)} 開始`,
  /** @type {(days: number, hours: number) => string} */
  days: (days, hours) => (hours ? `${days}日${hours}時間` : `${days}日`),
  byHost: "主催者の合図で始まります",
  /** @type {(ruleset: string, rounds: number, seconds: number) => string} */
  terms: (ruleset, rounds, seconds) =>
    `全員が同じ出目で勝負します。${ruleset}・全${rounds}ターン・1ターン${seconds}秒`,
  entrants: "参加者",
  withTotals: "数字はここまでの通算得点",
  nobody: "最初の参加者を待っています",
};

export const ROUNDS = {
  round: "ターン",
  over: "終了",
  seconds: "秒",
  paused: "一時停止中",
  thinking: "考え中",
  closing: "集計しています",
  allAway: "参加者を待っています",
  firstRoll: "1投目と、キープした目",
  lastRound: "前のターン",
  keptNothing: "キープなし",
  scoredAtOnce: "そのまま記入",
  /** @type {(seconds: number, isLast: boolean) => string} */
  untilNext: (seconds, isLast) => `${isLast ? "最終" : "次の"}ターンまで ${seconds}秒`,
  ranking: "順位",
  /** @type {(shown: number, all: number) => string} */
  top: (shown, all) => `${all}人中の上位${shown}人`,
  done: "記入済み",
  gained: "このターンの得点",
  /** @param {number} places */
  moved: (places) => (places > 0 ? `▲${places}` : `▼${-places}`),
};

export const FINALE = {
  /** @param {number} rank */
  place: (rank) => (rank === 1 ? "優勝" : `${rank}位`),
  points: "点",
  manyOthers: "ほか多数",
  prize: "判断ロス最少賞",
  prizeFor: "いちばん判断が確かだった人",
  /** @param {number} loss */
  loss: (loss) => `判断ロス ${loss.toFixed(1)}点`,
  rest: "4位以下",
  /** @param {number} games */
  overall: (games) => `${games}戦の通算`,
};

export const CONTROLS = {
  start: "開始",
  closeEntry: "受付を締め切る",
  openEntry: "受付を再開する",
  hideLink: "QRコードを隠す",
  showLink: "QRコードを表示",
  pause: "一時停止する",
  resume: "再開する",
  callOff: "大会を中止する",
  again: "もう1戦",
  /** @param {number} count */
  startQuestion: (count) => ({
    title: `${count}人で始めますか？`,
    message: "始まったあとは、新しく参加できません。",
    confirm: "開始",
  }),
  askCallOff: {
    title: "大会を中止しますか？",
    message: "全員のゲームが無効になり、順位はつきません。元には戻せません。",
    confirm: "大会を中止する",
  },
  linkKey: "Qキー：QRコードとリンクの表示を切り替え（隠しても、受付を締め切るまでは参加できます）",
  fullScreenKey: "Fキー：全画面",
};
