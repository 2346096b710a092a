/** Words about the transfer code, which keeps a nickname account. */

export const TRANSFER = {
  title: "引き継ぎコード",
  make: "引き継ぎコードを作る",
  remake: "引き継ぎコードを作り直す",
  keep: "あとからは見られません。スクリーンショットかメモで保存してください。",
  use: "新しい端末のカメラで読み取るか、コードを入力すると、続きから遊べます。",
  secret: "ほかの人には教えないでください。コードがあれば、だれでもあなたとして遊べます。",
  qrPicture: "引き継ぎコードのQRコード",
  copy: "コードをコピー",
  copied: "コピーしました",
  toBrowser: "ブラウザで続ける",
  replacing: {
    title: "引き継ぎコードを作り直しますか？",
    message: "前のコードとQRコードは、使えなくなります。ログイン中の端末は、そのまま使えます。",
    confirm: "作り直す",
  },
  signingOut: {
    title: "ログアウトしますか？",
    withCode:
      "このアカウントに戻るには、引き継ぎコードが必要です。手元にあるか、確かめてください。",
    withoutCode:
      "引き継ぎコードがないままログアウトすると、このアカウントと記録には戻れなくなります。",
    confirm: "ログアウトする",
  },
  checking: "コードを確かめています…",
  accept: "このアカウントで続ける",
  ownOnly: "自分のアカウントでなければ、続けないでください。",
  /** @param {string} name */
  question: (name) => `このブラウザで、「${name}」として遊びますか？`,
  /** @param {string} name */
  already: (name) => `このブラウザは、すでに「${name}」でログインしています。`,
};
