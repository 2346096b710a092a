/** Words for what happened while the player was away. */

export const NEWS = {
  close: "閉じる",
  deleted: "退会したプレイヤー",
  /** @type {Record<import("@yachtclub/types").NewsItem["event"], (who: string) => string>} */
  events: {
    lost_on_time: (who) => `${who}との対戦は、時間切れが3回続いたため負けになりました`,
    timed_out: () => "時間切れが3回続いたため、対戦から外れました",
    won_on_time: (who) => `${who}の時間切れが3回続いたため、あなたの勝ちになりました`,
    won_by_resignation: (who) => `${who}が対戦を途中でやめたため、あなたの勝ちになりました`,
    void_own_absence: (who) => `${who}との対戦は、操作しないまま時間切れが続き、無効になりました`,
    void_their_absence: (who) => `${who}が操作しないまま時間切れが続き、対戦は無効になりました`,
    void_called_off: (who) => `${who}が開始前に退出し、対戦は取りやめになりました`,
    void_lapsed: (who) => `${who}との対戦は、全員がそろわないまま期限が過ぎ、無効になりました`,
    invitation_declined: (who) => `${who}は、今回の対戦を見送りました`,
    challenged: (who) => `${who}から挑戦状が届きました`,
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
