/** Words about hosting a room and joining one. */

import { politely } from "./common.js";
import { MOMENT, timeLeft } from "./time.js";

/** @import {Room} from "@yachtclub/types" */

/** @type {Record<Room["clock"], string>} */
const CLOCK_NAMES = {
  fast: "持ち時間 はやい",
  normal: "持ち時間 ふつう",
  slow: "持ち時間 ゆっくり",
  days: "のんびり（1ターン3日）",
};

export const ROOMS = {
  roomId: "ルームID",
  copyLink: "招待リンクをコピー",
  linkChanged: "招待リンクとQRコードが新しくなりました。これから入る人には、送り直してください。",
  showQr: "QRコードを見せる",
  close: "ルームを閉じる",
  withdraw: "誘いを取り消す",
  nobodyYet: "相手を待っています",
  mayLeave: "チャットアプリに切り替えても、ルームはこのまま残ります。",
  mayClose: "この画面は閉じてもかまいません。対戦が始まると、ホームに表示されます。",
  /** @param {string} id */
  named: (id) => `ルーム ${id.slice(0, 3)} ${id.slice(3)}`,
  knocking: "承認するとフレンドになり、すぐに対戦が始まります。",
  knockingToSit: "承認するとフレンドになり、席につきます。",
  open: "開く",
  expired: "ルームの期限が切れました。新しいルームを作れます。",
  closed: "ルームは閉じられました。新しいルームを作れます。",
  /** @type {(ruleset: string, clock: Room["clock"], seats: number) => string} */
  terms: (ruleset, clock, seats) =>
    `${ruleset}・${seats > 2 ? `${seats}人・` : ""}${CLOCK_NAMES[clock]}`,
  /** @param {number} ms */
  validFor: (ms) => `${timeLeft(ms)}有効`,
  /** @param {string} name */
  awaiting: (name) => `${politely(name)}の返事を待っています`,
  /** @type {(ruleset: string, id: string) => string} */
  shareText: (ruleset, id) => `${ruleset}で対戦しよう！ ルームID ${id}`,
  /** @type {(ruleset: string, id: string) => string} */
  shareOverDays: (ruleset, id) =>
    `${ruleset}でのんびり対戦しよう！ 好きな時間に1ターンずつ。ルームID ${id}`,
};

export const LOBBY = {
  host: "ホスト",
  online: "接続中",
  offline: "離席中",
  remove: "外す",
  addCpu: "CPUを追加",
  inviteFriends: "フレンドを誘う",
  invited: "招待中",
  sitting: "ルームに参加中",
  fillsRoom: "これで満席になり、すぐに対戦が始まります。",
  startsWhenFull: "満席になると、自動で始まります。",
  closing: {
    title: "ルームを閉じますか？",
    message: "席についている人も、ルームから出ることになります。",
    confirm: "ルームを閉じる",
  },
  removal: {
    message: "このルームには入り直せなくなります。招待リンクも、新しいものに変わります。",
    confirm: "外す",
  },
  /** @param {string} name */
  removeTitle: (name) => `${name}をルームから外しますか？`,
  /** @type {(seated: number, seats: number) => string} */
  count: (seated, seats) => `参加者 ${seated}/${seats}人`,
  /** @param {number} seated */
  start: (seated) => (seated < 2 ? "始める" : `${seated}人で始める`),
};

export const JOINING = {
  seated: "開始を待っています",
  seatedText: "満席になるか、ホストが始めると、対戦の画面に移ります。",
  seatedOverDays: "満席になるか、ホストが始めると、対戦が始まります。",
  /** @param {number} at */
  openUntil: (at) => `ルームの期限は ${MOMENT.format(at)} です。`,
  leaveSeat: "ルームを出る",
  stopWaiting: "待つのをやめる",
  enterAgain: "もう一度入る",
  history: "履歴を見る",
  askAgain: "もう一度申し込む",
  seeRooms: "参加中のルームを見る",
  watch: "観戦する",
  waiting: "ホストの承認を待っています",
  starting: "対戦が始まります",
  failed: "ルームに入れませんでした",
  /** @param {string} asked */
  staleLink: (asked) => `この招待リンクは古いため、${asked}新しいリンクなら、待たずに入れます。`,
  /** @type {(host: string | null, seats: number) => string} */
  asked: (host, seats) =>
    `${host ? politely(host) : "ホスト"}にフレンド申請を送りました。承認されると、${seats > 2 ? "席につけます" : "すぐに対戦が始まります"}。`,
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
  room_full: [
    "このルームは満員です",
    "このルームの参加者は、もう決まりました。観戦したいときは、ホストに観戦リンクを頼んでください。",
  ],
  watchable: ["対戦はもう始まっています", "参加はできませんが、観戦できます。"],
  removed_from_room: ["このルームには参加できません", "ホストが参加者を入れ替えました。"],
  got_up: ["ルームを出ました", "始まる前なら、同じリンクからもう一度入れます。"],
  room_expired: [
    "ルームの期限が切れました",
    "新しいルームを作ってもらうか、自分で作って誘えます。",
  ],
  room_closed: [
    "ルームは閉じられました",
    "ホストがルームを閉じたか、ここでの対戦は終わっています。",
  ],
  closed: ["ルームは閉じられました", "対戦が始まる前に、ホストがルームを閉じました。"],
  host_playing: ["ルームは閉じられました", "ホストが、ほかの対戦を始めました。"],
  host_gone: ["ルームは閉じられました", "ホストが退会したか、利用停止になりました。"],
  played: ["このルームの対戦は終わりました", "結果は、履歴から見られます。"],
  own_room: ["これはあなたのルームです", "招待リンクを、対戦したい相手に送ってください。"],
  invited: ["このルームに誘われています", "席が空いているうちは、参加できます。"],
  declined: ["今回は参加できませんでした", "ホストが参加を見送りました。"],
  unfriended: ["ルームから外れました", "ホストとのフレンドが解除されました。"],
  unfriended_host: ["ルームを出ました", "あなたが、ホストとのフレンドや申請を取り消しました。"],
  blocked_guest: ["ルームを出ました", "ブロック中のプレイヤーとは、同じルームに入れません。"],
  moved: ["ルームを出ました", "あなたは、ほかのルームの席に移りました。"],
  playing: ["ルームを出ました", "あなたのほかの対戦が始まりました。"],
  left: ["待つのをやめました", "送ったフレンド申請は、フレンドのページで取り消せます。"],
};
