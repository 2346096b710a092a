/** Words of the daily game's page. */

import { dayName } from "./common.js";

const WEEKDAYS = [..."日月火水木金土"];

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

export const DAILY = {
  weekdays: WEEKDAYS,
  start: "今日のヨットを始める",
  intro: "みんなが同じ出目で遊ぶ、1日1回の勝負です。",
  rival: "CPU（つよい）の記録が隣に並びます",
  guestNote: "ログインせずに遊ぶと参考記録です。あとでログインしても、今日の分は遊び直せません。",
  playing: "途中のゲームがあります。",
  gaveUp: "最後まで遊ばなかったため、この日の記録はありません。",
  missed: "この日は遊んでいません。同じ出目を、練習として遊べます。",
  stillPlaying: "まだ遊んでいる人がいます。全員が終わると、練習として遊べます。",
  noPractice: "この日は遊んでいません。サーバーの障害で出目が失われたため、練習はできません。",
  diceLost: "サーバーの障害で出目が失われたため、振り返りはできません。得点と連続記録は残ります。",
  noDeal: "この日の「今日のヨット」はありません。",
  share: "結果をシェア",
  unlisted: "ログイン前に遊んだため、参考記録です。ほかの人の画面には出ません。",
  cpu: "同じ出目でのCPUの得点",
  friends: "フレンドの結果",
  noFriends: "この出目で遊び終えたフレンドは、まだいません。",
  guestFriends:
    "ログインすると、フレンドと結果を比べられます。この端末の連続記録も引き継がれます。",
  everyone: "みんなの得点",
  nobody: "ログインして遊び終えた人は、まだいません。",
  nobodyElse: "ここに載る得点は、まだありません。",
  limited: "Google と連携すると、あなたの得点もここに入ります",
  onlyYou: "いまのところ、遊び終えたのはあなただけです。",
  outcomes: { win: "あなたの勝ち", draw: "同点", loss: "あなたの負け" },
  /** @param {string} date */
  date: (date) => `${dayName(date)}（${WEEKDAYS[new Date(date).getUTCDay()]}）`,
  /** @param {string} month As YYYY-MM. */
  month: (month) => `${month.slice(0, 4)}年${Number(month.slice(5))}月`,
  /** @type {(date: string, score: number | null | undefined) => string} */
  calendarDay: (date, score) =>
    `${dayName(date)}　${typeof score === "number" ? `${score}点` : "記録なし"}`,
  /** @param {number} seconds */
  next: (seconds) =>
    `次のヨットまで ${Math.floor(seconds / 3600)}:${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`,
  /** @param {number} percent */
  top: (percent) => `（上位${percent}%）`,
  /** @param {number} players */
  players: (players) => `${players}人が遊びました`,
  /** @type {(day: {date: string, score: number, loss: string, squares: string, streak: string}) => string} */
  shareText: ({ date, score, loss, squares, streak }) =>
    `今日のヨット ${dayName(date)}\n${score}点・${loss}${streak && `・${streak}`}\n${squares}\n#ヨットクラブ`,
};
