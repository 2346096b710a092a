/** Words for what happened while the player was away. */

/** @import {NewsItem} from "@yachtclub/types" */

export const NEWS = {
  open: "開く",
  ownMatchFinished: "のんびり対戦が終わりました",
  toResult: "結果を見る",
  deleted: "退会したプレイヤー",
  /** @type {Record<NewsItem["event"], (who: string, item: NewsItem) => string>} */
  events: {
    lost_on_time: (who) => `${who}との対戦は、時間切れが3回続いたため負けになりました`,
    timed_out: () => "時間切れが3回続いたため、対戦から外れました",
    won_on_time: (who) => `${who}の時間切れが3回続いたため、あなたの勝ちになりました`,
    won_by_resignation: (who) => `${who}が降参したため、あなたの勝ちになりました`,
    won_by_ban: () => "相手が利用停止になったため、あなたの勝ちになりました",
    won_by_deletion: () => "相手が退会したため、あなたの勝ちになりました",
    won_as_others_left: () => "ほかの全員が対戦から抜けたため、あなたが1位になりました",
    void_by_ban: () => "相手が利用停止になったため、対戦は取りやめになりました",
    void_by_deletion: () => "相手が退会したため、対戦は取りやめになりました",
    void_incomplete: () => "全員がそろわないまま、対戦は取りやめになりました",
    void_own_absence: (who) => `${who}との対戦は、操作しないまま時間切れが続き、無効になりました`,
    void_their_absence: (who) => `${who}が操作しないまま時間切れが続き、対戦は無効になりました`,
    void_called_off: (who) => `${who}が開始前に退出し、対戦は取りやめになりました`,
    void_lapsed: (who) => `${who}との対戦は、全員がそろわないまま期限が過ぎ、無効になりました`,
    invitation_declined: (who) => `${who}は、今回の対戦を見送りました`,
    challenged: (who) => `${who}から挑戦状が届きました`,
    overtaken: (who, { score, yours }) => `挑戦状で、${who}が${score}点。あなたは${yours}点`,
    match_finished: (who) => `${who}との対戦が終わりました`,
    rematch_offered: (who) => `${who}から再戦のお誘いが届きました`,
    knock_withdrawn: (who) => `${who}がルームに来ましたが、待つのをやめました`,
    invitation_lapsed: () => "誘った相手が参加できなくなったため、お誘いを取り消しました",
    room_closed: (who) => `${who}がルームを閉じました`,
    room_host_playing: (who) => `${who}がほかの対戦を始めたため、ルームは閉じられました`,
    room_host_gone: () => "ホストの退会または利用停止により、ルームは閉じられました",
    room_expired: (who) => `${who}のルームは、対戦が始まらないまま期限が切れました`,
    room_full: (who) => `${who}のルームは、ほかの参加者で対戦が始まりました`,
    room_declined: (who) => `${who}のルームには、今回は参加できませんでした`,
    room_removed: (who) => `${who}が参加者を入れ替えたため、ルームから外れました`,
    room_unfriended: (who) => `${who}とのフレンドが解除されたため、ルームから外れました`,
  },
};
