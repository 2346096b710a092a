/** Words of the review and its replay. */

import { signed } from "./common.js";

/** @typedef {(loss: number) => string} AboutLoss */
/** @typedef {(winner: string, loser: string) => string} AboutPlayers */

export const HEADLINES = {
  luckyAndSound: "出目に恵まれ、そのチャンスを確かな判断で生かしました。",
  evenAndSound: "出目はふつうで、判断はほぼ完璧でした。",
  unluckyAndSound: "判断はほぼ完璧で、点が伸びなかったのは運のせいです。",
  /** @type {AboutLoss} */
  lucky: (loss) => `出目には恵まれましたが、選び方しだいで、あと${loss}点ほど伸ばせました。`,
  /** @type {AboutLoss} */
  even: (loss) => `出目はふつうでした。選び方しだいで、あと${loss}点ほど伸ばせました。`,
  /** @type {AboutLoss} */
  mostlyLuck: (loss) =>
    `点が伸びなかったのは主に運のせいですが、選び方でも${loss}点ほど損をしました。`,
  /** @type {AboutLoss} */
  mostlyLoss: (loss) =>
    `出目には恵まれませんでしたが、それ以上に、選び方で${loss}点ほど損をしました。`,
  /** @type {(luck: number, loss: number) => string} */
  soloCutShort: (luck, loss) =>
    `途中で終わったゲームで、そこまでの運は${signed(luck)}点、選び方による損は${loss.toFixed(1)}点でした。`,
  sharedFirst: "運と判断を合わせると差がなく、1位は同点でした。",
  largeCutShort: "途中で終わった対戦です。そこまでの運と判断は、次のとおりでした。",
  draw: "運と判断を合わせると差がなく、引き分けになりました。",
  /** @type {AboutPlayers} */
  wonBySkill: (winner) => `${winner}の勝ちを決めたのは、運よりも判断の差でした。`,
  /** @type {AboutPlayers} */
  wonByLuck: (winner) => `${winner}の勝ちを決めたのは、判断よりも運の差でした。`,
  /** @type {AboutPlayers} */
  wonDespiteLuck: (winner, loser) =>
    `運では${loser}が上回りましたが、判断の差で${winner}が勝ちました。`,
  /** @type {AboutPlayers} */
  besideRunnerUp: (winner, second) => `1位の${winner}と2位の${second}を比べると、`,
  /** @type {AboutPlayers} */
  wonDespiteSkill: (winner, loser) =>
    `判断では${loser}が上回りましたが、運の差で${winner}が勝ちました。`,
  /** @type {(luckier: string | null, sounder: string | null) => string} */
  matchCutShort: (luckier, sounder) =>
    `途中で終わった対戦で、そこまでの運は${luckier ? `${luckier}が上` : "互角"}、判断は${sounder ? `${sounder}が上` : "互角"}でした。`,
};

/** @typedef {{round: number, cell: string, points: number}} Entry */

export const PRAISE = {
  title: "よかったところ",
  /** @param {string} name */
  titleFor: (name) => `${name}のよかったところ`,
  /** @type {(best: number, all: number) => string} */
  tally: (best, all) =>
    `${all}回の判断${best === all ? "すべて" : `のうち${best}回`}が最善でした。`,
  /** @type {(entry: Entry, passed: {cell: string, points: number}) => string} */
  patient: ({ round, cell, points }, passed) =>
    `${round}ターン目、${passed.cell}の${passed.points}点を見送って${cell}に${points}点を記入したのは、先を見た最善手です。`,
  /** @type {(entry: Entry, kept: string) => string} */
  paidOff: ({ round, cell, points }, kept) =>
    `${round}ターン目、${kept ? `${kept}をキープした` : "すべて振り直した"}のは最善手です。そのターンは${cell}で${points}点を取りました。`,
  /** @param {Entry} entry */
  rightCell: ({ round, cell, points }) =>
    `${round}ターン目、${cell}に${points}点を記入したのは最善手です。`,
  /** @param {number} round */
  rightHold: (round) => `${round}ターン目のキープは、最善手でした。`,
  /** @param {Entry} entry */
  scored: ({ round, cell, points }) => `${round}ターン目に、${cell}で${points}点を取りました。`,
};

export const REVIEW = {
  you: "あなた",
  player: "プレイヤー",
  total: "得点",
  luck: "運",
  loss: "判断ロス",
  accuracy: "精度",
  /** @param {number | null} accuracy Null if there was no decision to judge. */
  percent: (accuracy) => (accuracy === null ? "–" : `${accuracy}%`),
  retried: "途中の局面からやり直したゲームです。",
  flawless: "損をした判断は、ひとつもありません。お見事です！",
  noDecisions: "自分で選んだ手がないため、評価できる判断はありません。",
  mostPoints: "得点重視なら",
  forced: "選択肢なし",
  timeout: "時間切れ",
  forTheWin: "勝率優先",
  retry: "この局面をやり直す",
  showOnTable: "盤面で見る",
  allOptions: "候補手を見る",
  baseline: "基準点",
  outlookAtEnd: "終了時の見込み",
  unfinishedTurn: "記入前に終了",
  noTurns: "記録されたターンはありません。",
  /** @param {number} round */
  round: (round) => `${round}ターン目`,
  /** @param {number} rollsLeft */
  rollsLeft: (rollsLeft) => `残り${rollsLeft}回`,
  /** @param {number} luck */
  luckOf: (luck) => `運 ${signed(luck)}`,
  /** @param {number} times */
  times: (times) => `${times}回`,
  /** @type {(loss: number, gain: number) => string} */
  traded: (loss, gain) =>
    `期待値を${loss < 0.1 ? "わずかに" : `${loss.toFixed(1)}点`}ゆずり、勝率を${gain < 0.001 ? "わずかに" : `${(gain * 100).toFixed(1)}ポイント`}上げる手です。`,
  /** @param {number} points */
  lostToTrades: (points) =>
    `ロスのうち${points.toFixed(1)}点は、勝率を上げるためにあえてゆずった分で、ミスではありません。`,
  /** @param {number} points */
  lostToTimeouts: (points) =>
    `ロスのうち${points.toFixed(1)}点は、時間切れで自動的に選ばれた手の分です。`,
};

/** @param {string[]} names */
export const playedOn = (names) =>
  `${names.join("、")}が抜けたあとは、CPUが引き継ぎました。運と判断ロスには、CPUの分も入っています。`;

export const REPLAY = {
  play: "再生",
  pause: "一時停止",
  opening: "ゲーム開始",
  howTo: "グラフから、見たい場面を選べます。赤い点は、損の大きかった手です。",
  blankSheet: "まだ何も記入されていません。",
  over: "ゲーム終了",
  beforeRoll: "振る前",
  raceGraph: "1位の確率（%）",
  winGraph: "勝率の推移（推定）",
  totalGraph: "合計点の見込み",
  /** @type {(name: string, category: string, points: number) => string} */
  wrote: (name, category, points) => `${name}が「${category}」に${points}点を記入しました。`,
  /** @param {number} points */
  wonBonus: (points) => `ボーナス${points}点も獲得です！`,
  /** @param {number[]} totals */
  finalTotals: (totals) => totals.map((total) => `${total}点`).join(" 対 "),
  /** @type {(at: number, last: number) => string} */
  progress: (at, last) => `全${last}手のうち${at}手目`,
};

export const SHARING = {
  share: "この振り返りをシェア",
  dealResults: "みんなの結果を見る",
  copyMove: "表示中の局面のリンクをコピー",
  isPublic: "リンクを知っている人は、ログインなしでこのページを見られます。",
  isPrivate:
    "このゲームは非公開で、リンクを送ってもほかの人は開けません。シェアできるのは、ログインして遊んだソロプレイと、オンライン対戦です。気になる局面は「候補手を見る」のページから送れます。",
  /** @type {(game: string, score: string) => string} */
  shareText: (game, score) => `${game}で、${score}。運か、実力か？ #ヨットクラブ`,
};

/** @type {Record<import("../core/dice-check.js").Finding, string>} */
export const FINDING_DETAILS = {
  verified: "このブラウザがすべての出目を計算し直し、ゲーム中の控えと一致することを確かめました。",
  partial:
    "出目はすべて計算式と一致しました。ただし、このブラウザで振っていない分や、サーバーの復旧で振り直した分は、控えと照合できません。",
  failed:
    "出目が、計算式やゲーム中の控えと一致しません。記録をダウンロードして、運営者にお知らせください。",
  waiting: "ほかの人がまだ同じ出目で遊べるため、秘密の数は締め切りのあとに公開されます。",
  given: "オフラインで、この端末が振ったサイコロです。サーバーが振っていないため、検証できません。",
  unavailable: "暗号化されていない接続では、ブラウザの検証機能を使えません。",
};

export const LOAD_ERROR = {
  noReviewTitle: "振り返りのないゲームです",
  toSheet: "得点表を見る",
  unfinishedTitle: "このゲームはまだ終わっていません",
  unfinished: "振り返りは、ゲームが終わると見られます。",
  unplayedTitle: "振る前に終わったゲームです",
  toTable: "ゲームを開く",
  unknownTitle: "このゲームは見つからないか、非公開です",
  unknown:
    "リンクが途中で切れていないか、お確かめください。ゲスト・練習・CPU対戦・1台で対戦のゲームは、遊んだ本人だけが開けます。締め切り前の今日のヨットと挑戦状は、同じ出目を遊び終えた人だけが開けます。大会のゲームは、大会が終わるまで本人だけが開けます。",
  damagedTitle: "このゲームの記録を読めません",
  damaged: "このブラウザに保存されたデータが壊れているか、別のサーバーのものです。",
  failedTitle: "振り返りを開けませんでした",
  signIn: "ログインして開く",
  home: "ホームで遊ぶ",
  ranking: "ランキングのゲームを見る",
};
