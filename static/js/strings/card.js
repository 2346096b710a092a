/** Words on a player's card. */

import { politely } from "./common.js";

const DATE = new Intl.DateTimeFormat("ja-JP", { month: "long", day: "numeric" });

export const CARD = {
  title: "プレイヤー",
  gone: "このプレイヤーは見つかりませんでした。",
  rating: "レート",
  provisional: "暫定",
  best: "ソロ自己ベスト",
  record: "あなたの成績",
  play: "対戦に誘う",
  playNow: "今すぐ対戦",
  playOverDays: "のんびり対戦",
  challenge: "挑戦状",
  latest: "最近の勝負",
  outcome: { win: "勝ち", loss: "負け", draw: "引き分け" },
  /** @type {(yours: number, theirs: number) => string} */
  totals: (yours, theirs) => `${yours} 対 ${theirs}`,
  /** @type {(isChallenge: boolean, at: number) => string} */
  meeting: (isChallenge, at) => `${isChallenge ? "挑戦状" : "対戦"}・${DATE.format(at)}`,
  pointUnit: "点",
  none: "なし",
  relationships: {
    self: "あなた",
    none: "",
    outgoing: "フレンド申請中",
    incoming: "フレンド申請が届いています",
    friend: "フレンド",
    blocked: "",
  },
  own: "レートとソロの自己ベストは、だれでも見られます。",
  ownLimited: "ソロの自己ベストは、いっしょに遊ぶ人に見えます。ランキングには載りません。",
  guest: "ログインすると、フレンド申請やブロック、通報ができます。",
  ask: "フレンド申請",
  accept: "申請を承認",
  cancel: "申請を取り消す",
  block: "ブロック",
  unblock: "ブロックを解除",
  report: "通報",
  blocked: "ブロックしました",
  blockMessage:
    "名前とリアクションが非表示になり、マッチングもしなくなります。申請や招待も届きません。相手には通知されず、いつでも解除できます。",
  blockFriend: "フレンドも解除されます。",
  blockInMatch: "いまの対戦は、そのまま続きます。",
  blockInTournament: "大会の主催者と参加者の間でブロックすると、参加者はその大会から外れます。",
  reason: "通報の理由",
  reasons: {
    name: ["不適切な名前", "人を傷つける名前や、なりすまし"],
    stalling: ["遅延行為・放置", "わざと時間を使う、対戦を投げ出す"],
    cheating: ["不正行為", "ツールの使用や、レートの操作"],
  },
  reportNote: "運営が内容を確認します。だれが通報したかは、相手には伝わりません。",
  sendReport: "通報する",
  reported: "通報を受け付けました。ご協力ありがとうございます。",
  /** @param {string} name */
  blockTitle: (name) => `${politely(name)}をブロック`,
  /** @param {string} name */
  reportTitle: (name) => `${politely(name)}を通報`,
  /** @param {{wins: number, draws: number, losses: number}} record */
  outcomes: ({ wins, draws, losses }) => `${wins}勝${losses}敗${draws ? `${draws}分` : ""}`,
};
