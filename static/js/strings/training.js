/** Words of the training page, the puzzles, the lessons and the grade. */

import { LEVEL_NAMES, signed } from "./common.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const JAPAN_AHEAD = 9 * 60 * MINUTE;

/** @param {number} moment */
const dayInJapan = (moment) => Math.floor((moment + JAPAN_AHEAD) / DAY);

/** A drill is due in a few minutes, or else as a day begins. @type {(due: number, now: number) => string} */
function when(due, now) {
  const days = dayInJapan(due) - dayInJapan(now);
  if (days < 1 || (due + JAPAN_AHEAD) % DAY)
    return `${Math.max(1, Math.round((due - now) / MINUTE))}分後に`;
  return days === 1 ? "明日" : `${days}日後に`;
}

export const TRAINING = {
  dailyFive: "今日の5問",
  lessons: "レッスン",
  puzzles: "何残す？",
  drills: "復習",
  puzzlesNote: "実戦の局面で、最善手を考えます",
  position: "局面を調べる",
  positionNote: "得点表と出た目から、最善手を計算します",
  guest: "ログインすると、自分のミスの復習、くせの診断、級位・段位の認定も使えます。",
  leaks: "点を落としているくせ",
  noGames: "ゲームを最後まで遊ぶと、どこで点を落としているかがわかります。",
  flawless: "最近のゲームでは、1点も落としていません。",
  play: "ゲームを始める",
  example: "あなたの例",
  showGame: "このゲームを見る",
  drill: "このくせを特訓",
  perGame: "点/ゲーム",
  trends: { better: "改善中", worse: "増加中" },
  /** @type {(rating: number, solved: number, answered: number) => string} */
  rating: (rating, solved, answered) => `レート ${rating}・${answered}問中${solved}問正解`,
  /** @param {number} count */
  otherLeaks: (count) => `ほかのくせを見る（${count}件）`,
  /** @type {(games: number, loss: number) => string} */
  whole: (games, loss) =>
    `最近${games}ゲームの判断ロス（1ゲーム平均${loss.toFixed(1)}点）の内訳です。`,
  /** @type {(count: number, trend: {earlier: number, lately: number} | null) => string} */
  frequency: (count, trend) =>
    `${count}回${trend ? `・前半 ${trend.earlier.toFixed(1)}点 → 後半 ${trend.lately.toFixed(1)}点` : ""}`,
  /** @type {(round: number, rolls: number) => string} */
  moment: (round, rolls) => `${round}ターン目・残り${rolls}回`,
};

export const GRADE = {
  title: "級位・段位",
  none: "未認定",
  top: "いちばん上の段位です。",
  share: "シェア",
  scale: "級位・段位の一覧",
  about: "運に左右されない判断ロスだけで決まります。あなたにだけ見えます。",
  lowest: "それ以上",
  /** @param {number} games */
  needs: (games) => `あと${games}ゲームを最後まで遊ぶと、認定されます。`,
  /** @type {(games: number, loss: number) => string} */
  mean: (games, loss) => `判断ロスは平均${loss.toFixed(1)}点（最近${games}ゲーム）`,
  /** @type {(name: string, below: number) => string} */
  next: (name, below) => `平均が${below}点を切ると、${name}です。`,
  /** @param {number} below */
  below: (below) => `${below}点未満`,
  /** @param {import("@yachtclub/types").Level} level */
  landmark: (level) => `CPU（${LEVEL_NAMES[level]}）`,
  /** @type {(ruleset: string, grade: string, loss: number) => string} */
  shareText: (ruleset, grade, loss) =>
    `${ruleset}で${grade}になりました。判断ロスは1ゲーム平均${loss.toFixed(1)}点。 #ヨットクラブ`,
};

export const PUZZLE = {
  you: "あなた",
  keepOrScore: "キープして振り直すか、役を選んでください",
  mustScore: "どの役に記入しますか？",
  allKept: "すべてキープ中です。役を選んでください",
  rerollAll: "すべて振り直す",
  reroll: "残りを振り直す",
  noRolls: "役を選んでください",
  correct: "正解！",
  next: "次の問題",
  finish: "終える",
  allOptions: "候補手",
  share: "シェア",
  shareText: "この出目、あなたなら何残す？ #ヨットクラブ",
  learnt: "この局面は身につきました",
  doneTitle: "いまの復習は終わりです",
  done: "間をおいて出す問題や、新しいミスがあれば、またここに出ます。",
  unknownTitle: "この問題は見つかりません",
  unknown: "リンクが途中で切れていないか、お確かめください。復習の問題は、本人だけが開けます。",
  toPuzzles: "「何残す？」を解く",
  toTraining: "トレーニングへ",
  /** @type {(category: string, points: number) => string} */
  write: (category, points) => `${category}に${points}点を記入`,
  /** @param {string} habit */
  drilling: (habit) => `特訓：${habit}`,
  /** @param {number} rolls */
  rollsLeft: (rolls) => `残り${rolls}回`,
  /** @type {(round: number, rounds: number, total: number) => string} */
  standing: (round, rounds, total) => `${round}/${rounds}ターン・合計${total}点`,
  /** @type {(close: boolean, loss: number) => string} */
  missed: (close, loss) => `${close ? "おしい！" : "不正解"}（−${loss.toFixed(1)}点）`,
  /** @param {{before: number, after: number}} rating */
  rating: ({ before, after }) => `レート ${after}（${signed(after - before, 0)}）`,
  /** @type {(first: NonNullable<import("@yachtclub/types").PuzzleAnswer["first_answer"]>, correctNow: boolean) => string} */
  ratedBefore({ correct, rating }, correctNow) {
    if (!rating) return "回答済みの問題なので、レートは変わりません";
    const first = correct === correctNow ? "" : `最初の回答は${correct ? "正解" : "不正解"}・`;
    return first + PUZZLE.rating(rating);
  },
  /** @type {(due: number, now: number) => string} */
  comesBack: (due, now) => `${when(due, now)}もう一度`,
};

export const DAILY_FIVE = {
  fresh: "1日5問。3分ほどで終わります",
  done: "今日の5問、おしまい！",
  tomorrow: "次の5問は、明日の0時からです。",
  newDay: "日付が変わりました。新しい5問が届いています。",
  beginNew: "新しい5問を解く",
  onThisDevice: "連続記録は、このブラウザの中だけにあります。",
  moreDrills: "復習を続ける",
  morePuzzles: "もっと解く",
  /** @param {number} count */
  left: (count) => `あと${count}問。続きから解けます`,
  /** @type {(right: number, all: number) => string} */
  score: (right, all) => (right === all ? "全問正解" : `${all}問中${right}問正解`),
  /** @param {string} score */
  seeYou: (score) => `今日は${score}。また明日`,
};

export const LESSON = {
  note: "すぐに使えるコツを、1つずつ",
  wasException: "これは例外の局面です",
  done: "レッスン修了！",
  next: "次のレッスン",
  all: "レッスンの一覧",
  /** @type {(number: number, count: number) => string} */
  title: (number, count) => `レッスン ${number}/${count}問`,
  /** @param {number} count */
  progress: (count) => `${count}レッスン修了`,
};
