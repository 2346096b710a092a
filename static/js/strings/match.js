/** Words of an online match at the table. */

import { politely, signed } from "./common.js";

/** @type {Record<import("@yachtclub/types").Reaction, string>} */
export const REACTIONS = {
  hello: "よろしく！",
  nice: "ナイス！",
  wow: "すごい！",
  close: "おしい！",
  thanks: "ありがとう",
  good_game: "いい勝負でした",
};

export const MATCH = {
  reactions: "リアクション",
  waiting: "相手を待っています。始まる前なら、やめても勝敗はつきません。",
  notStarted: "全員がそろうのを待っています",
  you: "あなた",
  yourTurn: "あなたの番です",
  players: "プレイヤー",
  newcomer: ["初戦", "はじめてのレート戦"],
  /** @param {number} rating */
  plateRating: (rating) => [`R${rating}`, `レート ${rating}`],
  ratingCapped: "レート対象外（同じ相手は24時間に3戦まで）",
  signedOut: "ログアウトされました。",
  signIn: "ログイン",
  shortClock: "時間切れのため持ち時間が短くなっています。3回続くと負けです。",
  opponentAway: "相手の接続が切れています",
  hurry: "残り10秒です",
  someMissing: "全員そろっていません",
  startClock: "待たずに始める",
  watchLink: "観戦リンク（だれでも観戦できます）",
  sendWatchLink: "観戦リンクを送る",
  watchText: "ヨットの対戦を観戦できます",
  startRematch: "始める",
  watchNext: "再戦を観戦",
  rematch: "再戦",
  acceptRematch: "再戦を受ける",
  withdrawRematch: "再戦を取り消す",
  rematchAsked: "再戦の返事を待っています…",
  rematchStands: "再戦を申し込みました。画面を閉じても、お誘いは残ります",
  opponentLeft: "相手はすでに席を離れました",
  nextGame: "次の対戦へ",
  inviteFriend: "フレンドを誘う",
  newOpponent: "次の対戦をさがす",
  /** @param {string} name */
  away: (name) => `${politely(name)}の接続が切れています`,
  /** @param {string} name */
  wantsRematch: (name) => `${politely(name)}が再戦を希望しています`,
  /** @param {number} players */
  someWantRematch: (players) => `${players}人が再戦を希望しています`,
  /** @type {(players: number, withCpu: boolean) => string} */
  rematchSoFar: (players, withCpu) =>
    `希望した${players}人${withCpu ? "とCPU" : ""}だけで再戦できます`,
  /** @param {number} seconds */
  secondsLeft: (seconds) => `残り${seconds}秒`,
  /** @type {(wins: number, losses: number, draws: number) => string} */
  tally: (wins, losses, draws) => `連戦 ${wins}勝${losses}敗${draws ? `${draws}分` : ""}`,
  unrated: "レート対象外",
  /** @type {(after: number, change: number, provisional: boolean) => string} */
  rating: (after, change, provisional) =>
    `${provisional ? "暫定" : ""}レート ${after}（${signed(change, 0)}）`,
};
