/** Words about hosting a room and joining one. */

import { politely } from "./common.js";

/** @import {Room} from "@yachtclub/types" */

/** @type {Record<Room["clock"], string>} */
const CLOCK_NAMES = { fast: "はやい", normal: "ふつう", slow: "ゆっくり" };

export const ROOMS = {
  roomId: "ルームID",
  copyLink: "招待リンクをコピー",
  copied: "招待リンクをコピーしました",
  share: "シェア",
  qr: "QRコード",
  qrPicture: "招待リンクのQRコード",
  qrHelp: "相手のスマートフォンのカメラで読み取ってもらってください。",
  close: "ルームを閉じる",
  withdraw: "誘いを取り消す",
  nobodyYet: "相手を待っています",
  mayLeave: "チャットアプリに切り替えても、ルームはこのまま残ります。",
  knocking: "承認するとフレンドになり、すぐに対戦が始まります。",
  expired: "ルームの期限が切れました。新しいルームを作れます。",
  closed: "ルームは閉じられました。新しいルームを作れます。",
  /** @type {(ruleset: string, clock: Room["clock"]) => string} */
  terms: (ruleset, clock) => `${ruleset}・持ち時間 ${CLOCK_NAMES[clock]}`,
  /** @param {number} minutes */
  minutesLeft: (minutes) => `あと${minutes}分有効`,
  /** @param {string} name */
  awaiting: (name) => `${politely(name)}の返事を待っています`,
  /** @type {(ruleset: string, id: string) => string} */
  shareText: (ruleset, id) => `${ruleset}で対戦しよう！ ルームID ${id}`,
};

export const JOINING = {
  waiting: "ホストの承認を待っています",
  starting: "対戦が始まります",
  failed: "ルームに入れませんでした",
  /** @param {string} host */
  asked: (host) =>
    `${politely(host)}にフレンド申請を送りました。承認されると、すぐに対戦が始まります。`,
};

/** A heading and an explanation for each way in which a visit to a room ends. */
export const ROOM_ENDINGS = {
  unknown_room: [
    "ルームが見つかりません",
    "ルームIDが違っているか、古いリンクのようです。招待してくれた人に確かめてください。",
  ],
  bad_room_id: [
    "リンクが正しくありません",
    "ルームIDは6桁の数字です。リンクが途中で切れていませんか。",
  ],
  room_full: ["このルームは満員です", "ホストの対戦相手は、ほかの人に決まりました。"],
  room_expired: [
    "ルームの期限が切れました",
    "新しいルームを作ってもらうか、自分で作って誘えます。",
  ],
  room_closed: [
    "ルームは閉じられました",
    "ホストがルームを閉じたか、ここでの対戦は終わっています。",
  ],
  own_room: ["これはあなたのルームです", "招待リンクを、対戦したい相手に送ってください。"],
  declined: [
    "今回は参加できませんでした",
    "ホストが参加を見送ったか、申し込みが取り消されました。",
  ],
  left: ["待つのをやめました", "送ったフレンド申請は、フレンドのページで取り消せます。"],
};
