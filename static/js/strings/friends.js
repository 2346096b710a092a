/** Words on the friends page. */

import { politely } from "./common.js";

export const FRIENDS = {
  statuses: { online: "オンライン", playing: "対戦中", offline: "オフライン" },
  invite: "対戦に誘う",
  challenge: "挑戦状を送る",
  watch: "観戦",
  knocking: "ルームで待っています",
  cancel: "取り消す",
  remove: "フレンドを解除",
  block: "ブロック",
  unblock: "ブロックを解除",
  none: "フレンドはまだいません。フレンドリンクを送るか、相手のコードを入力してください。",
  codeCopied: "フレンドコードをコピーしました",
  codeReplaced: "フレンドコードを作り直しました",
  replacingCode: {
    title: "フレンドコードを作り直しますか？",
    message:
      "これまでのコードとフレンドリンクは、使えなくなります。いまのフレンドは、そのままです。",
    confirm: "作り直す",
  },
  shareText: "ヨットクラブでフレンドになろう！",
  removeMessage: "相手のリストからも消えます。もう一度申請すれば、またフレンドになれます。",
  linkHelp: "申請して相手が承認すると、フレンドになれます。",
  unknownLink: "このフレンドリンクは見つかりませんでした",
  unknownLinkHelp: "リンクが古くないか、途中で切れていないか、送ってくれた人に確かめてください。",
  linkFailed: "フレンドリンクを確認できませんでした",
  /** @param {string} terms */
  intoLobby: (terms) => `誘ったフレンドは、開いているルーム（${terms}）に入ります。`,
  /** @param {string} name */
  linkOf: (name) => `${politely(name)}のフレンドリンクです`,
  /** @param {string} name */
  already: (name) => `${politely(name)}とは、すでにフレンドです`,
  /** @param {string} name */
  more: (name) => `${politely(name)}のメニュー`,
  /** @param {string} name */
  inviteTitle: (name) => `${politely(name)}を誘う`,
  /** @param {string} name */
  removeTitle: (name) => `${politely(name)}とのフレンドを解除しますか？`,
};
