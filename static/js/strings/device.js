/** Words for games that this browser plays by itself: offline, and as a score pad. */

export const DEVICE = {
  offline: "オフライン",
  waits: "このページには通信が必要です。つながると、自動で開きます。",
  /** @param {string} reason */
  refused: (reason) => `この端末で遊んだゲームを、履歴に保存できませんでした。${reason}`,
};

export const PAD = {
  correct: "記入を直す",
  coach: "コーチに聞く",
  coachTitle: "何をキープする？",
  rollsLeft: "振り直せる回数",
  coachNeedsDice: "いまの出目を5つ入力すると、キープする目をコーチに聞けます。",
  coachNeedsNetwork: "コーチに聞くには、通信が必要です。",
  coachHelp: "キープする手を選ぶと、ほかの目が消えます。振り直した目を入力してください。",
  howToCorrect: "出目を直してから、記入する役を選んでください。",
  /** @type {(name: string, round: number) => string} */
  turn: (name, round) => `${name && `${name}の`}${round}ターン目`,
  /** @param {string} turn */
  correcting: (turn) => `${turn}を直す`,
  /** @type {(category: string, points: number) => string} */
  corrected: (category, points) => `${category}の${points}点に直しました`,
};

export const INSTALL = {
  offer: "ホーム画面に追加すると、すぐに開けます。",
  add: "追加する",
  title: "ホーム画面に追加するには",
  apart: "このブラウザに保存された途中のゲームは、ホーム画面のアプリには引き継がれません。",
  byMenu: "ブラウザのメニューから「ホーム画面に追加」または「インストール」を選びます。",
};
