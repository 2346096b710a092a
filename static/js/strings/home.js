/** Words on the home page. */

import { politely, shortName } from "./common.js";

/** @type {(name: string, count: number) => string} */
const friends = (name, count) =>
  `${politely(shortName(name))}${count > 1 ? `ほか${count - 1}人` : ""}`;

export const HOME = {
  preparing: "準備中",
  alone: "ひとりで",
  againstCpu: "CPUと",
  practiceIntro: "ヒントを見たり、手を戻したりしながら遊べます。ランキングや戦績には入りません。",
  guestSolo: "登録なしで、すぐに始められます",
  rankedSolo: "結果はランキングに載ります",
  limitedSolo: "結果は戦績に残ります",
  you: "あなた",
  cpu: "CPU",
  remove: "このゲームを削除",
  retried: "局面のやり直し",
  daily: {
    fresh: "1日1回、全員が同じ出目",
    playing: "途中です。続きから遊べます",
    given_up: "今日は棄権しました。また明日",
  },
  howToPlay: "どう遊びますか？",
  /** @type {(name: string, count: number) => string} */
  online: (name, count) => `${friends(name, count)}がオンライン`,
  /** @type {(name: string, count: number) => string} */
  playing: (name, count) => `${friends(name, count)}が対戦中`,
  /** @param {string} host */
  seated: (host) => `${friends(host, 1)}のルームに参加中です`,
  /** @param {number} days */
  extendsStreak: (days) => `今日も遊ぶと、${days}日連続になります`,
  /** @param {number} score */
  dailyScore: (score) => `今日は${score}点。結果を見る`,
  /** @param {string[]} names */
  versus: (names) => names.join(names.length > 2 ? "、" : " 対 "),
  /** @param {number} count */
  moreGames: (count) => `ほか${count}件を表示`,
  /** @param {number} best */
  deviceBest: (best) => `自己ベスト ${best}点（この端末のみ・ランキング対象外）`,
  /** @param {number} round */
  resumes: (round) => `${round}ターン目の続きから始まります`,
  /** @type {(round: number, rounds: number, totals: number[]) => string} */
  progress: (round, rounds, totals) =>
    `${round}/${rounds}ターン　${totals.join(totals.length > 2 ? " / " : " 対 ")}${totals.length > 1 ? "" : "点"}`,
};

export const REMOVAL = {
  title: "このゲームを削除しますか？",
  confirm: "削除する",
  /** @param {string} game */
  counted: (game) => `「${game}」は「中断」として戦績に残ります。続きは遊べなくなります。`,
  /** @param {string} game */
  uncounted: (game) => `「${game}」の続きは遊べなくなります。`,
};
