/** Words about finding a match: the queue, invitations, rooms and friends. */

export const WAYS = {
  home: "ホームへ",
  signIn: "ログイン",
  backToMatch: "対戦に戻る",
  ownRoom: "ルームを開く",
  typeId: "ルームIDを入力する",
  hostInstead: "自分でルームを作る",
};

export const TROUBLE = {
  signedOut: "ログインの有効期限が切れました。もう一度ログインしてください。",
  inMatch: "対戦中です",
  inMatchText: "いまの対戦が終わってから、次の対戦を始められます。",
};

export const SEARCH = {
  searchingShort: "相手を検索中",
  stopShort: "やめる",
  found: "相手が見つかりました",
  opening: "テーブルを用意しています…",
  stopped: "検索をやめました",
  stoppedText: "いつでも、もう一度さがせます。",
  again: "もう一度さがす",
  mustWait: "少しお待ちください",
  failed: "検索を始められませんでした",
  /** @param {string} ruleset */
  terms: (ruleset) => `${ruleset}・レートがつく対戦です`,
};

export const ALERTS = {
  join: "参加する",
  admit: "承認して対戦",
  accept: "承認",
  pending: "（お知らせあり）",
  /** @type {(name: string, ruleset: string) => string} */
  invitation: (name, ruleset) => `${name}さんから${ruleset}のお誘いです`,
  /** @param {string} name */
  knock: (name) => `${name}さんがルームで待っています`,
  /** @param {string} name */
  request: (name) => `${name}さんからフレンド申請です`,
  /** @param {string} name */
  declined: (name) => `${name}さんは、今回の対戦を見送りました`,
  /** @param {string} name */
  befriended: (name) => `${name}さんとフレンドになりました`,
};

/** @type {Record<string, string>} */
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
  decline: "断る",
  nobodyYet: "相手を待っています",
  mayLeave: "チャットアプリに切り替えても、ルームはこのまま残ります。",
  knocking: "承認するとフレンドになり、すぐに対戦が始まります。",
  expired: "ルームの期限が切れました。新しいルームを作れます。",
  calledOff: "相手が参加しましたが、対戦は取りやめになりました。新しいルームを作れます。",
  closed: "ルームは閉じられました。新しいルームを作れます。",
  /** @type {(ruleset: string, clock: string) => string} */
  terms: (ruleset, clock) => `${ruleset}・持ち時間 ${CLOCK_NAMES[clock]}`,
  /** @param {number} minutes */
  minutesLeft: (minutes) => `あと${minutes}分有効`,
  /** @param {string} name */
  awaiting: (name) => `${name}さんの返事を待っています`,
  /** @type {(ruleset: string, id: string) => string} */
  shareText: (ruleset, id) => `${ruleset}で対戦しよう！ ルームID ${id}`,
};

export const GUEST = {
  waiting: "ホストの承認を待っています",
  starting: "対戦が始まります",
  failed: "ルームに入れませんでした",
  /** @param {string} host */
  asked: (host) => `${host}さんにフレンド申請を送りました。承認されると、すぐに対戦が始まります。`,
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

export const FRIENDS = {
  statuses: { online: "オンライン", playing: "対戦中", offline: "オフライン" },
  invite: "対戦に誘う",
  watch: "観戦",
  knocking: "ルームで待っています",
  cancel: "取り消す",
  remove: "フレンドを解除",
  block: "ブロック",
  unblock: "ブロックを解除",
  none: "フレンドはまだいません。フレンドリンクを送るか、相手のコードを入力してください。",
  codeCopied: "フレンドコードをコピーしました",
  linkCopied: "フレンドリンクをコピーしました",
  shareText: "ヨットクラブでフレンドになろう！",
  removeMessage: "相手のリストからも消えます。もう一度申請すれば、またフレンドになれます。",
  blockMessage:
    "この人とはマッチしなくなり、申請・招待・観戦も受け付けません。ブロックしたことは通知されません。",
  /** @param {string} name */
  more: (name) => `${name}さんのメニュー`,
  /** @param {string} name */
  inviteTitle: (name) => `${name}さんを誘う`,
  /** @param {string} name */
  removeTitle: (name) => `${name}さんとのフレンドを解除しますか？`,
  /** @param {string} name */
  blockTitle: (name) => `${name}さんをブロックしますか？`,
  /** @param {string} name */
  asked: (name) => `${name}さんにフレンド申請を送りました`,
};
