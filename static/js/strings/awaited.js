/** Words for what waits for the player at home, and for their other games over days. */

import { politely, shortName } from "./common.js";

export const AWAITED = {
  heading: "ホーム",
  yourTurn: "あなたの番",
  theirTurn: "相手の番",
  unanswered: "返事を待っています",
  invitation: "対戦のお誘い",
  daysInvitation: "のんびり対戦のお誘い",
  rematch: "再戦のお誘い",
  challenge: "挑戦状が届きました",
  ownRoom: "あなたのルーム",
  gathering: "参加者を待っています",
  /** @type {(name: string, others: number) => string} */
  against: (name, others) => (others ? `${name}ほか${others}人` : name),
  /** @param {string} name */
  turnOf: (name) => `${name}の番`,
  /** @param {string} name */
  roomOf: (name) => `${politely(shortName(name))}のルーム`,
  /** @type {(seated: number, seats: number) => string} */
  seats: (seated, seats) => `${seated}/${seats}人`,
  /** @type {(round: number, rounds: number) => string} */
  round: (round, rounds) => `${round}/${rounds}ターン`,
  /** @type {(own: number, other: number) => string} */
  totals: (own, other) => `${own} 対 ${other}`,
  /** @type {(total: number, place: number) => string} */
  standing: (total, place) => `${total}点（${place}位）`,
  /** @param {number} count */
  others: (count) => `ほか${count}件`,
};
