/** Words that a signed-in player may see on any page: the queue, a live match, and alerts. */

import { politely } from "./common.js";

export const LINKS = {
  home: "ホームへ",
  signIn: "ログイン",
  backToMatch: "対戦に戻る",
  backToTournament: "大会に戻る",
  ownRoom: "ルームを開く",
  typeId: "ルームIDを入力する",
  hostInstead: "自分でルームを作る",
};

export const NOTICES = {
  signedOut: "ログアウトされました。もう一度ログインしてください。",
  banned: "このアカウントは利用停止になりました。",
  inMatch: "対戦中です",
  inTournament: "大会が進行中",
  unstarted: "対戦の開始待ちです",
  blocked: "この回線では、対戦に必要な通信（WebSocket）がつながりません。",
  inMatchText: "いまの対戦が終わってから、次の対戦を始められます。",
};

export const ARRIVAL = {
  match: { title: "対戦相手が来ました", text: "対戦の画面に移ります。" },
  tournament: { title: "大会が始まります", text: "大会の画面に移ります。" },
  saved: "いまのゲームは保存してあるので、あとで続きから遊べます。",
  goNow: "すぐに移動",
};

export const SEARCH = {
  short: {
    searching: "マッチング中",
    crowded: "満席で空き待ち",
    cancelling: "取り消し中…",
    blocked: "接続できません",
  },
  title: "ランダムマッチ",
  searching: "相手をさがしています",
  elapsed: "待ち時間",
  nobody: "いま待っている人は、ほかにいません。",
  playCpu: "CPUと遊びながら待つ",
  meanwhile: [
    "遊んでいる間もマッチングは続き、相手が来たら対戦に移ります。途中のゲームは、あとで続けられます。",
    "友だちを誘う",
    "こともできます。",
  ],
  cancelling: "取り消しています…",
  crowded: "ただいま満席です",
  crowdedText: "席が空きしだい、相手をさがします。",
  lapsed: "マッチングは止まっています",
  blocked: "対戦サーバーにつながりません",
  blockedHelp: "Wi-Fi を切り替えるなど、別の回線でお試しください。",
  playRival: "記録に挑戦しながら待つ",
  /** @type {(name: string, score: number) => string} */
  rival: (name, score) => `${politely(name)}の記録（${score}点）`,
  stopShort: "やめる",
  found: "相手が見つかりました",
  opening: "対戦を準備しています…",
  stopped: "マッチングをやめました",
  stoppedText: "いつでも、もう一度さがせます。",
  again: "もう一度さがす",
  limited: "ランダムマッチは、Google と連携すると遊べます",
  limitedText:
    "知らない人とも安心して遊べるようにするためです。連携しても、名前と記録はそのままです。友だちとの対戦は、いまのまま遊べます。",
  attach: "Google との連携へ",
  withFriends: "友だちと対戦する",
  mustWait: "少しお待ちください",
  failed: "マッチングを始められませんでした",
  /** @param {string} ruleset */
  terms: (ruleset) => `${ruleset}・レート戦`,
};

export const ALERTS = {
  join: "参加する",
  admit: "承認して対戦",
  accept: "承認",
  decline: "断る",
  pending: "（お知らせあり）",
  /** @type {(name: string, ruleset: string) => string} */
  invitation: (name, ruleset) => `${politely(name)}から${ruleset}のお誘いです`,
  /** @param {string} name */
  knock: (name) => `${politely(name)}がルームで待っています`,
  /** @param {string} name */
  request: (name) => `${politely(name)}からフレンド申請です`,
  /** @param {string} name */
  befriended: (name) => `${politely(name)}とフレンドになりました`,
  /** @param {string} name */
  asked: (name) => `${politely(name)}にフレンド申請を送りました`,
};

export const LOBBY_AT_STAKE = {
  hosting: {
    title: "ほかの対戦に進みますか？",
    message:
      "あなたのルームで待っている人がいます。ほかの対戦が始まると、そのルームは閉じられます。",
    confirm: "進む",
  },
  seated: {
    title: "ほかの対戦に進みますか？",
    message: "参加中のルームがあります。ほかの対戦に参加すると、そのルームの席はなくなります。",
    confirm: "進む",
  },
  ownSeat: "同じルームにはいられないため、あなたは参加中のルームを出ることになります。",
  theirSeat: "この人は、あなたのルームから外れます。",
};

export const NOT_SENT = {
  reaction: "接続が切れていて、リアクションを送れませんでした",
  command: "接続が切れていて、送れませんでした",
  perhaps: "接続が切れたため、届いていないかもしれません",
};
