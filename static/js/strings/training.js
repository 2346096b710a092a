/** Words of the training page, the puzzles and the grade. */

import { LEVEL_NAMES, signed } from "./common.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** @param {number} ms */
function after(ms) {
  if (ms < HOUR) return `${Math.max(1, Math.round(ms / MINUTE))}分後`;
  return ms < 23 * HOUR ? `${Math.round(ms / HOUR)}時間後` : `${Math.round(ms / (24 * HOUR))}日後`;
}

export const TRAINING = {
  puzzles: "何残す？",
  drills: "復習",
  puzzlesNote: "実戦の局面で、最善手を考えます",
  position: "局面を調べる",
  positionNote: "得点表と出た目から、最善手を計算します",
  guest: "ログインすると、問題のレートがつき、次の機能も使えます。",
  leaksNote: "最近のゲームから、ミスの傾向を診断します",
  noMistakes: "ゲームで1点以上損をした局面が、ここで問題になります",
  leaks: "点を落としているくせ",
  noGames: "ゲームを最後まで遊ぶと、どこで点を落としているかがわかります。",
  flawless: "最近のゲームでは、1点も落としていません。",
  play: "ゲームを始める",
  example: "あなたの例",
  played: "選んだ手",
  best: "最善手",
  showGame: "このゲームを見る",
  drill: "このくせを特訓",
  perGame: "点/ゲーム",
  trends: { better: "改善中", worse: "増加中", level: "横ばい" },
  /** @type {(rating: number, solved: number, answered: number) => string} */
  rating: (rating, solved, answered) => `レート ${rating}・${answered}問中${solved}問正解`,
  /** @param {number} due */
  due: (due) => `いま解ける問題が${due}問あります`,
  /** @param {number} ms */
  nextDue: (ms) => `次の問題は${after(ms)}に出ます`,
  /** @param {number} learnt */
  learnt: (learnt) => `${learnt}問をすべて身につけました`,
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
  note: "運に左右されない、判断の実力を認定します",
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
  /** @param {number} ms */
  comesBack: (ms) => `${after(ms)}にもう一度`,
};
