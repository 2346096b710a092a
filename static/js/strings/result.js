/** Words on the result of a game. */

import { politely, signed } from "./common.js";
import { placeName } from "./endings.js";

/** @typedef {{name: string, user: string | null}} Seat */

/** The さん that `addressed` adds, for a name that is given whole or drawn apart. @param {Seat} seat */
const honorific = ({ name, user }) => (user ? politely(name).slice(name.length) : "");

export const RESULT = {
  label: "結果",
  soloDone: "おつかれさまでした",
  newBest: "自己ベスト更新！",
  great: "お見事、高得点！",
  win: "あなたの勝ち！",
  loss: "あなたの負け",
  draw: "引き分け",
  void: "この対戦は無効になりました",
  voidNote: "戦績やレートには影響しません",
  abandoned: "中断したゲームです",
  archiving: "結果を戦績に保存しています。画面を閉じても、あとで保存されます。",
  waitsForNetwork: "通信できるようになると、履歴に保存されます。",
  notRolledHere: {
    device: "オフラインのため、ランキング・検証の対象外です",
    hand: "ランキングや戦績には入りません",
  },
  points: "点",
  again: "もう一度",
  playRival: "この記録に挑戦",
  leftEarly: "退出",
  unranked: "待ち時間のゲームは、ランキング対象外です",
  gaveUp: "棄権しました",
  leftGame: "途中のゲームがあります",
  resume: "続きから",
  playToo: "自分も遊ぶ",
  review: "振り返り",
  share: "シェア",
  /** @param {string} grade */
  promoted: (grade) => `${grade}になりました！`,
  toGrade: "級位・段位を見る",
  keepAccount: "記録をなくさないために",
  toTransferCode: "引き継ぎコード",
  signIn: "ログイン",
  toSave: "して保存",
  practice: "練習のため、ランキング対象外です",
  /** What follows the name. @param {Seat} seat */
  winner: (seat) => `${honorific(seat)}の勝ち！`,
  /** What follows the name. @param {Seat} seat */
  recordOf: (seat) => `${honorific(seat)}の記録`,
  /** @param {number} best */
  bestBefore: (best) => `これまでのベストは${best}点`,
  /** @param {number} best */
  alsoBest: (best) => `自己ベスト更新！（これまでは${best}点）`,
  /** @type {(place: number, left: boolean) => string} */
  ownPlace: (place, left) => (place === 1 ? "あなたが1位！" : `あなたは${placeName(place, left)}`),
  /** @param {string[]} names */
  champions: (names) =>
    names.length > 1 ? `${names.length}人が同点で1位！` : `1位は${names[0]}！`,
  /** @param {number} wins */
  wins: (wins) => `・${wins}勝`,
  /** @param {number} lead */
  againstRival: (lead) =>
    lead > 0 ? "記録に勝ちました！" : lead < 0 ? `${-lead}点差で記録の勝ち` : "記録と同点です",
  /** @param {number} best */
  deviceBest: (best) => `自己ベスト ${best}点（この端末のみ）`,
};

/**
 * How a game went, for a message: from the sender's seat if they had one, or else the winner's.
 * @param {Pick<import("@yachtclub/types").View, "players" | "winners" | "rival">} view
 * @param {number} [own]
 */
export function scoreInWords({ players, winners, rival }, own) {
  const seat = own ?? winners[0] ?? 0;
  const { name, total, place, left, ending } = players[seat];
  const who = own === undefined ? `${name}${honorific(players[seat])}が` : "";
  if (players.length > 2) {
    const placed = `${who}${players.length}人中${placeName(place ?? 0, left)}`;
    return ending?.cause === "completed" ? `${placed}（${total}点）` : placed;
  }
  if (!ending?.outcome) return `${who}${total}点`;
  const totals = `${total}対${(rival ?? players[1 - seat]).total}`;
  if (ending.outcome === "draw") return `${totals}の引き分け`;
  const outcome = ending.outcome === "win" ? "勝ち" : "負け";
  // Whoever resigns may be ahead.
  return ending.cause === "completed" ? `${who}${totals}の${outcome}` : `${who}${outcome}`;
}

/** @type {(ruleset: string, game: string, score: string, isBest?: boolean) => string} */
export const shareText = (ruleset, game, score, isBest) =>
  `${ruleset}の${game}で、${score}${isBest ? "、自己ベスト更新" : ""}！ #ヨットクラブ`;

export const FIGURES = {
  luck: "運",
  loss: "判断ロス",
  amongPeople: "CPU以外で",
  luckiest: "運 1位",
  soundest: "判断 1位",
  working: "運と判断ロスを計算しています…",
  failed: "運と判断ロスは「振り返り」で見られます",
  /** @param {number} luck */
  points: (luck) => `${signed(luck)}点`,
  /** @param {number} loss */
  lost: (loss) => `${loss.toFixed(1)}点`,
};

export const WELL_DONE = {
  bonus: "ボーナス",
  /** @param {string[]} names */
  made: (names) => `${names.join("と")}を達成しました`,
  /** @type {(name: string, points: number) => string} */
  scored: (name, points) => `${name}で${points}点を取りました`,
  /** @type {(best: number, turns: number) => string} */
  bestTurns: (best, turns) =>
    best === turns ? "すべてのターンが最善でした" : `${turns}ターン中${best}ターンが最善でした`,
};

export const STANDING = {
  toBoard: "今日のランキングを見る",
  guest: "ゲストの記録はランキング対象外です",
  limited: "Google と連携すると、ランキングに載ります",
  alone: "ほかの人の記録は、まだありません",
  /** @param {number} rank */
  today: (rank) => `今日のランキング ${rank}位`,
  /** @type {(score: number, rank: number) => string} */
  todaysBest: (score, rank) => `今日のベスト${score}点で、ランキング${rank}位`,
  /** @param {number} rank */
  guestAt: (rank) => `今日の${rank}位相当（ゲストはランキング対象外）`,
  /** @type {(rank: number, players: number, listed: boolean) => string} */
  inDeal: (rank, players, listed) =>
    `同じ出目の${players}人中 ${rank}位${listed ? "" : "相当（参考記録）"}`,
};

/** A visitor has no notes of the game, so this is all that they can check. */
export const FITS_FORMULA = "出目は計算式と一致";

/** @type {Record<Exclude<import("../core/dice-check.js").Finding, "waiting">, string>} */
export const FINDINGS = {
  verified: "サイコロ検証済み",
  partial: "サイコロは一部未確認",
  failed: "警告：サイコロの検証に失敗しました",
  given: "サイコロは検証の対象外",
  unavailable: "この接続ではサイコロを検証できません",
};

const MOMENT = new Intl.DateTimeFormat("ja-JP", {
  month: "numeric",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {number} revealedBy */
export const checkableFrom = (revealedBy) =>
  `サイコロは ${MOMENT.format(revealedBy)} から検証できます`;

export const CHECKABLE_AFTER_TOURNAMENT = "サイコロは、大会が終わると検証できます";
