/** Words on the result of a game. */

export const RESULT = {
  label: "結果",
  soloDone: "おつかれさまでした",
  newBest: "自己ベスト更新！",
  win: "あなたの勝ち！",
  loss: "あなたの負け",
  draw: "引き分け",
  void: "この対戦は無効になりました",
  voidNote: "戦績やレートには影響しません",
  abandoned: "中断したゲームです",
  archiving: "結果を戦績に保存しています。画面を閉じても、あとで保存されます。",
  you: "あなた",
  opponent: "相手",
  points: "点",
  again: "もう一度",
  playRecord: "この記録に挑戦",
  last: "最下位",
  leftEarly: "退出",
  allLeft: "全員が抜けたため、順位はつきません",
  tooLate: "締め切りまでに終わりませんでした",
  unranked: "待ち時間のゲームは、ランキング対象外です",
  gaveUp: "棄権しました",
  leftGame: "途中のゲームがあります",
  resume: "続きから",
  playToo: "自分も遊ぶ",
  review: "振り返り",
  share: "シェア",
  ranked: "ランキングを見る",
  practice: "練習のため、ランキング対象外です",
  guest: "ゲストのため、ランキング対象外です",
  /** @param {number} place */
  place: (place) => `${place}位`,
  /** @param {number} place */
  ownPlace: (place) => (place === 1 ? "あなたが1位！" : `あなたは${place}位`),
  /** @param {string[]} names */
  champions: (names) =>
    names.length > 1 ? `${names.length}人が同点で1位！` : `1位は${names[0]}！`,
  /** @param {number} wins */
  wins: (wins) => `・${wins}勝`,
  /** @param {number} lead */
  againstRecord: (lead) =>
    lead > 0 ? "記録に勝ちました！" : lead < 0 ? `記録まで、あと${-lead}点` : "記録と同点です",
  /** @param {number} best */
  deviceBest: (best) => `自己ベスト ${best}点（この端末のみ）`,
  /** @param {string} name */
  winner: (name) => `${name}の勝ち！`,
  /** @param {string} name */
  resigned: (name) => `${name}が降参しました`,
  /** @param {string} name */
  timedOut: (name) => `${name}の時間切れが3回続きました`,
  /** @param {string} name */
  left: (name) => `${name}が対戦を続けられなくなりました`,
  /** @type {(ruleset: string, game: string, totals: number[]) => string} */
  shareText: (ruleset, game, totals) =>
    `${ruleset}の${game}で${totals.length > 1 ? totals.join(" 対 ") : `${totals[0]}点`}！ #ヨットクラブ`,
};

/** @type {Record<Exclude<import("../core/dice-check.js").Finding, "waiting">, string>} */
export const FINDINGS = {
  verified: "サイコロ検証済み",
  partial: "サイコロは一部未確認",
  failed: "警告：サイコロの検証に失敗しました",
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
