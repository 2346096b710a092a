/** Words of the leaderboards, the stats and the history. */

import { politely, signed } from "./common.js";

const DAY = new Intl.DateTimeFormat("ja-JP", { month: "numeric", day: "numeric" });
const DATE = new Intl.DateTimeFormat("ja-JP", { dateStyle: "medium" });
const LONG_DATE = new Intl.DateTimeFormat("ja-JP", {
  year: "numeric",
  month: "long",
  day: "numeric",
  weekday: "short",
});
const TIME = new Intl.DateTimeFormat("ja-JP", { timeStyle: "short" });

export const WHEN = {
  day: DAY.format,
  date: DATE.format,
  longDate: LONG_DATE.format,
  time: TIME.format,
};

export const SCORES = {
  play: "ゲームを始める",
  provisional: "暫定",
  pointUnit: "点",
};

export const LEADERBOARD = {
  you: "あなた",
  ownPlace: "あなたの順位",
  placeUnit: "位",
  play: "挑戦",
  /** @param {string} name */
  playAgainst: (name) => `${politely(name)}の記録に挑戦`,
  /** @param {string} name */
  review: (name) => `${politely(name)}のゲームを振り返る`,
  /** @param {number} rank */
  ownRank: (rank) => `あなたは${rank}位です`,
  /** @param {string} name */
  compare: (name) => `${politely(name)}のゲームと見比べる`,
  toOwnRow: "自分の順位へ",
  findMatch: "ランダムマッチへ",
  addFriends: "フレンドを追加する",
  guest: "ログインして遊ぶと、ランキングに参加できます。",
  limited: "Google と連携すると、あなたの記録も載ります。",
  attach: "連携へ",
  unlisted: {
    solo: "ソロプレイを最後まで遊ぶと、ランキングに載ります。",
    rating: "ランダムマッチを1回遊ぶと、ランキングに載ります。",
  },
  /** @type {Record<string, string>} */
  empty: {
    all: "まだ記録がありません。最初のひとりになりませんか。",
    week: "今週の記録はまだありません。",
    day: "今日の記録はまだありません。",
    rating: "レートのついたプレイヤーはまだいません。",
    friends: "あなたとフレンドの記録は、まだありません。",
  },
  /** @param {number} count */
  matches: (count) => `${count}戦`,
};

export const HISTORY = {
  sheet: "得点表を見る",
  outcomes: { win: "勝ち", draw: "引分", loss: "負け" },
  solo: "ソロ",
  contest: "対戦",
  drawn: "引き分け",
  stopped: "中断",
  void: "無効",
  best: "自己ベスト",
  retried: "振り返りからのやり直し",
  opponent: "相手",
  versus: "対",
  review: "振り返る",
  tournament: "大会",
  uncounted: "戦績対象外",
  none: "終わったゲームはまだありません。ログイン中に遊んだゲームが、ここに並びます。",
  noneHere: "この条件に合うゲームはありません。",
  showAll: "すべて表示",
  more: "もっと見る",
  /** @param {string[]} names */
  between: (names) => names.join(names.length > 2 ? "、" : " 対 "),
  /** @type {(name: string, title: string | null, number: number | null) => string} */
  titled: (name, title, number) =>
    `${name}${title ? `「${title}」` : ""}${number ? ` 第${number}ゲーム` : ""}`,
  /** @param {number} seats */
  seats: (seats) => `${seats}人`,
  /** @param {string} name */
  won: (name) => `${name}の勝ち`,
  /** @param {number} change */
  rating: (change) => `レート ${signed(change, 0)}`,
};

export const STATS = {
  none: "この条件の戦績はまだありません。ゲームを終えると、ここに集計されます。",
  games: "ゲーム数",
  best: "自己ベスト",
  /** @type {Record<string, string | undefined>} */
  bestOf: { all: "すべてのモードで", solo: "今日のヨット・挑戦状・大会を含む" },
  rankedBest: "ランキングの記録",
  soloBest: "ソロのベスト",
  rankedOnly: "ソロプレイのみ。今日のヨット・挑戦状・大会は除く",
  bestGame: "このゲームを見る",
  mean: "平均得点",
  bonusRate: "ボーナス率",
  rating: "レート",
  winRate: "勝率",
  streak: "現在の連勝",
  streakUnit: "連勝",
  unrated: "ランダムマッチで決まります",
  limited: "Google と連携するとつきます",
  ofCompleted: "最後まで遊んだゲームのみ",
  trend: "得点の推移",
  histogram: "得点の分布",
  categories: "役ごとの平均点",
  besideBestNote: "かっこ内は、最善手を選び続けたときの平均です。棒は、それに対する割合です。",
  /** @param {number} mean */
  besideBest: (mean) => `（${mean.toFixed(1)}）`,
  grade: "級位・段位",
  toTraining: "トレーニングへ",
  faces: "出た目の回数",
  facesNote: "点線は、全体の6分の1の回数です。",
  friends: "フレンドとの対戦成績",
  levels: "CPUとの対戦成績",
  accuracy: "精度",
  accuracyWait: "最近のゲームを採点しています…",
  noAccuracy: "採点できるゲームはまだありません。",
  asTable: "数値で見る",
  columns: {
    when: "日時",
    score: "得点",
    accuracy: "精度（%）",
    games: "ゲーム数",
    face: "目",
    times: "回数",
  },
  /** @param {number} seats */
  places: (seats) => `${seats}人対戦の順位`,
  /** @param {number} games */
  placeCount: (games) => `${games}回`,
  /** @param {string} category */
  fiveAlikeRate: (category) => `${category}率`,
  /** @param {{games: number, completed: number, abandoned: number}} stats */
  endings: ({ games, completed, abandoned }) => {
    const conceded = games - completed - abandoned;
    const parts = [abandoned && `中断${abandoned}`, conceded && `降参など${conceded}`];
    return [`完了${completed}`, ...parts.filter(Boolean)].join("・");
  },
  /** @param {number} best */
  bestStreak: (best) => `最高 ${best}連勝`,
  /** @param {{wins: number, draws: number, losses: number}} record */
  record: ({ wins, draws, losses }) => `${wins}勝${losses}敗${draws ? `${draws}分` : ""}`,
  /** @param {number} games */
  givenUp: (games) => `（ほかに中断 ${games}）`,
  trendNote: "右ほど新しいゲームです。点線は平均です。",
  /** @param {number} games */
  meanOf: (games) => `直近${games}ゲームの平均`,
  accuracyNote: "運に左右されない、最善手への近さです。",
  /** @param {number} width */
  histogramNote: (width) => `${width}点きざみのゲーム数です。`,
  categoriesNote: "棒の長さは、その役の最高点に対する割合です。",
  /** @type {(title: string, values: string[]) => string} */
  lineSummary: (title, [low, high, last]) =>
    `${title}のグラフ。最低${low}、最高${high}、最新${last}。`,
  /** @type {(title: string, commonest: string) => string} */
  columnSummary: (title, commonest) => `${title}のグラフ。いちばん多いのは${commonest}。`,
  /** @type {(low: number, high: number) => string} */
  band: (low, high) => `${low}〜${high}点`,
  /** @param {number} face */
  face: (face) => `${face}の目`,
  /** @type {(times: number, share: string) => string} */
  times: (times, share) => `${times}回（${share}%）`,
};
