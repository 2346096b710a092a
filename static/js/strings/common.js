/** Words that several pages share. */

/** @type {Record<import("@yachtclub/types").Mode, string>} */
export const MODE_NAMES = {
  solo: "ソロプレイ",
  cpu: "CPU対戦",
  local: "1台で対戦",
  random: "ランダムマッチ",
  room: "ルーム対戦",
};

/** @type {Record<import("@yachtclub/types").Level, string>} */
export const LEVEL_NAMES = { easy: "やさしい", normal: "ふつう", hard: "つよい", master: "最強" };

/**
 * "+1.5", "−1.5" or "±0.0".
 * @param {number} amount
 */
export function signed(amount, decimals = 1) {
  const size = Math.abs(amount).toFixed(decimals);
  if (Number(size) === 0) return `±${size}`;
  return `${amount > 0 ? "+" : "−"}${size}`;
}

export const COMMON = {
  site: "ヨットクラブ",
  close: "閉じる",
  cancel: "キャンセル",
  retry: "もう一度試す",
  reconnecting: "再接続中…",
  practice: "練習",
  overDays: "のんびり対戦",
  offline: "通信できませんでした。電波の状況を確かめて、もう一度お試しください。",
  pad: "得点表だけ使う",
  playOffline: {
    title: "通信できません",
    message: "この端末だけで遊びますか？ ランキングには載らず、サイコロの検証もありません。",
    confirm: "オフラインで遊ぶ",
  },
  tooOld: "ブラウザが古いため、遊べません。OS かブラウザを更新してください。",
  unexpected: "うまくいきませんでした。少し待ってから、もう一度お試しください。",
  join: "対戦する",
  /** @type {(ruleset: string, players: number) => string} */
  waiting: (ruleset, players) => `${ruleset}で${players}人が相手を待っています`,
  /** @param {number} days */
  streak: (days) => (days > 1 ? `${days}日連続` : "1日目"),
  /** @param {number} points */
  points: (points) => `${points}点`,
  /** @param {readonly number[]} faces */
  faces: (faces) => faces.join("、"),
};

/** Adds さん, unless the name has such an ending. @param {string} name */
export const politely = (name) =>
  /(さん|ちゃん|くん|さま|様|プレイヤー)$/.test(name) ? name : `${name}さん`;

/** The name that a new account is given, such as プレイヤー2056, stays whole. */
const MAX_NAME_LETTERS = 9;
const LETTERS_KEPT = 7;
const SITE_LABELS = ["ブロック中のプレイヤー", "退会したプレイヤー", "利用停止中のプレイヤー"];

/**
 * Shortens a long name, which would fill the two short lines that a toast has on the table.
 * @param {string} name
 */
export function shortName(name) {
  // A page's first segmenter takes a frame or more to make.
  if (name.length <= MAX_NAME_LETTERS || SITE_LABELS.includes(name)) return name;
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return letters.length > MAX_NAME_LETTERS ? `${letters.slice(0, LETTERS_KEPT).join("")}…` : name;
}

/**
 * A seat's name in a sentence. Only an account's takes さん: a CPU, or a name that a family typed on
 * one device, stays as it is.
 * @param {{name: string, user: string | null}} seat
 */
export const addressed = ({ name, user }) => (user ? politely(shortName(name)) : name);

/** Where there is little room, a CPU's face tells its level. @param {{name: string, cpu: string | null}} seat */
export const briefName = ({ name, cpu }) => (cpu ? name.replace(/（.*）/, "") : name);

/** "12月25日". @param {string} date As YYYY-MM-DD. */
export const dayName = (date) => `${Number(date.slice(5, 7))}月${Number(date.slice(8))}日`;

/**
 * "CPU対戦（ふつう）", "練習" and the like.
 * @param {Pick<import("@yachtclub/types").View, "mode" | "level" | "practice">
 *   & {deal?: {date: string | null, challenge: string | null, tournament?: string | null} | null,
 *   rolled_by?: string, rival?: unknown, match?: {over_days: boolean} | null}} game
 */
export function gameName({ mode, level, practice, deal, rival, match, rolled_by: rolledBy }) {
  if (rolledBy === "hand") return "本物のサイコロ";
  if (rolledBy === "device") return `${MODE_NAMES[mode]}（オフライン）`;
  if (match?.over_days) return COMMON.overDays;
  if (deal?.date || deal?.challenge || deal?.tournament) {
    const event = deal.tournament ? "大会" : "挑戦状";
    const name = deal.date ? `今日のヨット（${dayName(deal.date)}）` : event;
    return practice ? `${name}の${COMMON.practice}` : name;
  }
  const name = practice ? COMMON.practice : rival ? "記録に挑戦" : MODE_NAMES[mode];
  return level ? `${name}（${practice ? "CPU " : ""}${LEVEL_NAMES[level]}）` : name;
}
