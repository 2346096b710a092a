/** Words of challenges, and of the comparison of two games. */

import { politely } from "./common.js";
import { MOMENT, timeLeft } from "./time.js";

export const CHALLENGE = {
  madeBy: "作った人：",
  untitled: "挑戦状",
  yours: "あなたの挑戦状",
  notPlayed: "まだ遊んでいません",
  partwayYourself: "途中です。続きから遊べます",
  none: "まだ挑戦状はありません。",
  unknownTitle: "この挑戦状は見つかりません",
  unknown: "リンクが途中で切れていないか、お確かめください。",
  home: "ホームへ",
  intro: "全員が同じ出目で遊び、合計点を競います。挑戦できるのは1回だけです。",
  guestWarning:
    "順位表に載るのは、ログインしてから遊んだ人だけです。ゲストの結果は、あとでログインしても載りません。",
  guestUnlisted: "ゲストの結果は、あとで参加しても順位表に載りません。",
  signInToPlay: "ログインして挑戦",
  playAsGuest: "ゲストのまま挑戦",
  play: "挑戦する",
  removed: "この挑戦状には参加できません。",
  over: "この挑戦状は締め切られました。",
  gaveUp: "最後まで遊ばなかったゲームがあるため、順位はつきません。",
  unlisted: "ログインせずに遊んだゲームがあるため、参考記録です。ほかの人の画面には出ません。",
  rivalLegend: "隣に並べる記録",
  roles: { leader: "1位", maker: "作った人" },
  standings: "順位表",
  noStandings: "遊び終えた人は、まだいません。",
  compareLater: "遊び終えると、ほかの人の手と見比べられます。",
  partway: "挑戦中",
  unfinished: "全ゲームを終えていない人",
  showAll: "全員を表示",
  toNext: "次の回が始まっています",
  close: "いま締め切る",
  again: "新しい出目でもう一度",
  makeOwn: "自分も挑戦状を作る",
  remove: "外す",
  closeQuestion: {
    title: "いま締め切りますか？",
    message: "新しくゲームを始められなくなります。進行中のゲームだけ、あと30分続けられます。",
    confirm: "締め切る",
  },
  againQuestion: {
    title: "新しい出目でもう一度開きますか？",
    message: "同じ条件の挑戦状を新しく作ります。今回の参加者のホームにも表示されます。",
    confirm: "もう一度開く",
  },
  removeMessage: "順位表から消え、この挑戦状には戻れなくなります。",
  /** @param {string} name */
  beside: (name) => `隣には、${politely(name)}の記録が並びます。`,
  /** @param {string} name */
  removeLabel: (name) => `${politely(name)}を参加者から外す`,
  /** @param {string} name */
  from: (name) => `${politely(name)}からの挑戦状`,
  /** @param {string} name */
  sendsTo: (name) => `${politely(name)}に届きます。リンクを送れば、ほかの人も参加できます。`,
  /** @type {(ruleset: string, games: number) => string} */
  terms: (ruleset, games) => `${ruleset}・${games}ゲーム`,
  /** @param {number} at */
  closes: (at) => `${MOMENT.format(at)} 締め切り`,
  /** @type {(at: number, hasPlayed: boolean) => string} */
  revealedBy: (at, hasPlayed) =>
    `この出目での練習${hasPlayed ? "とサイコロの検証" : ""}は、遅くとも ${MOMENT.format(at)} からできます。`,
  /** @param {number} ms */
  left: (ms) => (ms > 0 ? timeLeft(ms) : "終了"),
  /** @param {number} number */
  game: (number) => `第${number}ゲーム`,
  /** @param {number} number */
  playGame: (number) => `第${number}ゲームへ`,
  /** @type {(completed: number, games: number) => string} */
  completed: (completed, games) => (games > 1 ? `${completed}/${games}ゲーム終了` : ""),
  /** @param {number} players */
  finishers: (players) => `${players}人が遊び終えました`,
  /** @type {(title: string, score: number | null) => string} */
  shareText: (title, score) =>
    `${title}\n${score === null ? "" : `私は${score}点。`}同じ出目で勝負しよう！ #ヨットクラブ`,
  news: { invited: "新しい挑戦状が届きました", closed: "締め切られました。結果を見る" },
};

export const COMPARE = {
  sides: ["左の人", "右の人"],
  game: "ゲーム",
  finishFirst:
    "見比べられるのは、このゲームを最後まで遊んだ人だけです。締め切りのあとは、だれでも見られます。",
  notPlayed: "このゲームを最後まで遊んだ人を、上で選んでください。",
  linked: "リンクのゲーム",
  notShown:
    "リンクのゲームは見られません。参考記録は、遊んだ本人だけが見られます。削除されたゲームかもしれません。",
  unfinished: "リンクのゲームは最後まで遊ばれていないため、見比べられません。",
  nobody: "見比べる相手が、まだいません。",
  unknown: "このゲームは見つかりません。",
  same: "同じ手順",
  best: "最善",
  parted: "分かれ目",
  /** @param {number} round */
  turn: (round) => `${round}ターン目`,
  /** @param {number} turns */
  partedIn: (turns) =>
    turns ? `選んだ手が分かれたターンは、${turns}回ありました。` : "すべて同じ手順でした。",
  note: "各ターンの最初の出目は同じです。マイナスの数字は、最善手と比べて期待値を何点下げたかです。それまでの記入が違えば、最善手も変わります。",
};
