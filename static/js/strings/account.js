/** Words on the account page. */

export const ACCOUNT = {
  renamed: "ニックネームを変更しました",
  everywhere: {
    title: "すべての端末からログアウトしますか？",
    message: "この端末を含め、ログイン中のすべての端末で、もう一度ログインが必要になります。",
    confirm: "すべてログアウト",
  },
  everywhereForGood: {
    title: "すべての端末からログアウトしますか？",
    message: "引き継ぎコードも使えなくなるため、このアカウントと記録には、二度と戻れなくなります。",
    warning: "コードを人に知られただけなら、作り直せば、前のコードは使えなくなります。",
    confirm: "すべてログアウト",
  },
  deletionUnknown:
    "通信が途切れ、削除できたか確認できませんでした。つながってから、もう一度お試しください。",
  /** @param {number} minutes */
  exportLater: (minutes) =>
    `ダウンロードの回数が、上限に達しました。約${minutes}分後にお試しください。`,
  /** @param {string} name */
  deletion: (name) => ({
    title: `「${name}」のアカウントを削除しますか？`,
    message:
      "戦績、履歴、レート、フレンド、ランキングの記録がすべて消え、元に戻せません。対戦中のゲームは負けになります。",
    confirm: "完全に削除する",
  }),
};
