/** Words for how a game ended, which the result, the history and the review share. */

import { addressed } from "./common.js";

/** @import {Ending} from "@yachtclub/types" */

/** @typedef {(who: string, seats: number) => string} Sentence `who` caused it, if anyone did. */

/** @type {Record<Ending["cause"], Sentence>} */
const SENTENCES = {
  completed: () => "",
  resigned: (who, seats) =>
    who + (seats > 2 ? "は途中で抜けました" : seats > 1 ? "が降参しました" : "は棄権しました"),
  timed_out: (who) => `${who}の時間切れが3回続きました`,
  banned: (who) => `${who}が利用停止になりました`,
  deleted: (who) => `${who}が退会しました`,
  others_left: () => "ほかの全員が途中で抜けました",
  no_show: (who) => `${who}が操作しないまま、時間切れが続きました`,
  called_off: (who, seats) => {
    if (seats === 1) return "大会が中止になりました";
    return who ? `${who}が開始前に退出しました` : "全員がそろわないまま、取りやめになりました";
  },
  lapsed: () => "全員がそろわないまま、期限が過ぎました",
  abandoned: (_, seats) =>
    seats > 2 ? "最後まで遊ぶ人がいなかったため、順位はつきません" : "途中で中断しました",
  too_late: () => "締め切りまでに終わりませんでした",
  removed: () => "主催者が参加を取り消しました",
};

/**
 * Empty for a game that was played to its end.
 * @param {Ending} ending
 * @param {readonly {name: string, user: string | null}[]} players
 * @param {number} [own] The reader's seat, if they had one to themselves.
 */
export function whyItEnded({ cause, by }, players, own) {
  const who = () => {
    if (by === null) return "";
    if (by === own) return "あなた";
    // Their name has given way to a label that says the same.
    if (cause === "banned" || cause === "deleted") return own === undefined ? "対戦者" : "相手";
    return addressed(players[by]);
  };
  return SENTENCES[cause](who(), players.length);
}

/** Leavers are all last, whatever number they share. @type {(place: number, left?: boolean) => string} */
export const placeName = (place, left) => (left ? "最下位" : `${place}位`);

export const RIVAL_GONE = "相手の退会・利用停止のため、記録は表示できません";
