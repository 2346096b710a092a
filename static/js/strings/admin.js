/** Words on the admin's page. */

import { serverNow } from "../core/server-time.js";
import { politely } from "./common.js";

/** "12月25日 9:05", with the year if it is not this one. @param {number} at */
export function when(at) {
  const thisYear = new Date(at).getFullYear() === new Date(serverNow()).getFullYear();
  return new Date(at).toLocaleString("ja-JP", {
    year: thisYear ? undefined : "numeric",
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export const ADMIN = {
  /** @type {Record<string, string | undefined>} */
  searchHints: { players: "名前・フレンドコード・ID", titles: "タイトル・リンク" },
  about: {
    reports: "名前は、最初に通報されたときのものです。通報した人の多い順に並んでいます。",
    players: "新しく付けられた名前から順に並んでいます。",
  },
  none: {
    reports: "未対応の通報はありません。",
    found: "見つかりませんでした。",
    bans: "利用停止中のプレイヤーはいません。",
    titles: "タイトルのあるものは、まだありません。",
    log: "操作の記録は、まだありません。",
  },
  more: "もっと見る",
  banned: "利用停止中",
  locked: "名前を固定中",
  deleted: "退会したプレイヤー",
  command: "サーバーのコマンド",
  /** @param {number} count */
  reporters: (count) => `${count}人が通報`,
  reasons: { name: "不適切な名前", stalling: "放置・遅延行為", cheating: "不正行為" },
  nameThen: "通報時の名前：",
  openReports: "未対応の通報",
  pastActions: "これまでの対応",
  /** @type {(id: string, code: string, joined: string) => string[][]} */
  facts: (id, code, joined) => [
    ["登録", joined],
    ["フレンドコード", code],
    ["ID", id],
  ],
  kind: "種類",
  kinds: {
    nickname: "ニックネームのみ",
    limited: "ニックネームのみ（制限あり）",
    google: "Google",
    other: "外部のログイン",
  },
  invitedBy: "招待した人",
  actions: {
    rename: "名前を変更",
    rename_and_lock: "名前を変更して固定",
    unlock: "固定を解除",
    ban: "利用停止",
    unban: "停止を解除",
    delete: "アカウントを削除",
    dismiss: "通報を却下",
    close_challenge: "挑戦状を締め切り、タイトルを削除",
    close_tournament: "大会を締め切り、タイトルを削除",
    add_words: "禁止語を追加",
    remove_word: "禁止語を削除",
    announce: "お知らせを掲載",
    withdraw_announcement: "お知らせを取り下げ",
    appoint: "管理者に追加",
    remove_admin: "管理者から外す",
  },
  done: {
    rename: "名前を変更しました",
    unlock: "固定を解除しました",
    ban: "利用停止にしました",
    unban: "停止を解除しました",
    dismiss: "通報を却下しました",
    dismissSome: "通報を却下しました。そのあとに届いた通報が残っています",
    lock: "名前を固定しました",
    nothing: "すでにその状態のため、何も変更していません",
    removeTitle: "タイトルを消しました",
  },
  questions: {
    /** @param {string} name */
    unlock: (name) => ({
      title: `「${name}」の名前の固定を解除しますか？`,
      message: "本人が、また名前を変えられるようになります。",
      confirm: "解除する",
    }),
    /** @param {string} name */
    ban: (name) => ({
      title: `「${name}」を利用停止にしますか？`,
      message:
        "ログインできなくなり、ランキングから外れます。対戦中のゲームは負けになり、受付中の挑戦状は締め切られ、開始前の大会は中止になります。招待リンクも使えなくなります。停止は、あとで解除できます。",
      confirm: "利用停止にする",
    }),
    /** @param {string} name */
    unban: (name) => ({
      title: `「${name}」の停止を解除しますか？`,
      message: "またログインできるようになり、ランキングの記録も元に戻ります。",
      confirm: "解除する",
    }),
    /** @param {string} name */
    dismiss: (name) => ({
      title: `「${name}」への通報を却下しますか？`,
      message: "このプレイヤーへの通報をすべて消します。本人にも、通報した人にも知らせません。",
      confirm: "却下する",
    }),
  },
  /** @param {string} name */
  renaming: (name) => `「${name}」の名前を変更`,
  newName: "新しい名前（16文字まで）",
  /** @param {number} number */
  plainName: (number) => `プレイヤー${String(number).padStart(4, "0")}`,
  lock: "本人が変えられないように固定する",
  staysLocked: "名前は固定されたままになります。",
  rename: "変更する",
  untitled: "（タイトルなし）",
  open: "受付中",
  see: "開く",
  seeMaker: "作った人",
  titled: {
    challenge: {
      name: "挑戦状",
      closed: "締め切り済み",
      close: "締め切る",
      ask: "締め切りますか",
      done: "締め切りました",
    },
    tournament: {
      name: "大会",
      closed: "受付終了",
      close: "中止する",
      ask: "中止しますか",
      done: "中止しました",
    },
  },
  removeTitle: "タイトルを消す",
  /** @type {(kind: {name: string, close: string, ask: string}, title: string | null, maker: string, closed: boolean) => {title: string, message: string, confirm: string}} */
  takeDown: (kind, title, maker, closed) => ({
    title: `${politely(maker)}の${kind.name}${closed ? "のタイトルを消しますか" : `を${kind.ask}`}？`,
    message: `${title ? `タイトル「${title}」は表示されなくなり、` : ""}元に戻せません。参加者の結果は残ります。`,
    confirm: closed ? "タイトルを消す" : kind.close,
  }),
  words: {
    label: "追加する言葉（1行に1つ、30文字まで）",
    submit: "追加する",
    about:
      "これから付ける名前とタイトルに使えなくなります。全角と半角、大文字と小文字、ひらがなとカタカナ、空白や記号の違いは区別しません。短い言葉は、ほかの言葉の一部なら通します（「しね」があっても「シネマ」は使えます）。一部でも禁止するには、「*ばか*」のように * で囲んでください。",
    builtIn:
      "「あなた」やCPUの名前、「運営」「公式」など、サイトの表示や運営とまぎらわしい名前は、ここになくても使えません。",
    /** @param {number} count */
    added: (count) => (count ? `${count}語を追加しました` : "すでに登録されています"),
    /** @param {number} count */
    listed: (count) => `登録されている言葉（${count}語）`,
    /** @param {string} word */
    remove: (word) => `「${word}」を削除`,
    /** @param {string} word */
    removal: (word) => ({ title: `「${word}」を禁止語から外しますか？`, confirm: "外す" }),
  },
  announcement: {
    label: "お知らせ（140文字まで）",
    submit: "掲載する",
    about:
      "これから開かれるすべてのページに表示します。閉じた人には、文面を変えるまで表示しません。",
    showing: "このお知らせを掲載しています。",
    none: "いま掲載しているお知らせはありません。",
    /** @param {string} text */
    posting: (text) => ({ title: "全員に表示しますか？", message: text, confirm: "掲載する" }),
    withdrawal: { title: "お知らせを取り下げますか？", confirm: "取り下げる" },
  },
};

export const ACTIVITY = {
  title: "過去30日の利用状況",
  playersToday: "今日の利用者",
  newInAll: "30日の新規",
  gamesInAll: "30日のゲーム",
  date: "日付",
  players: "利用者",
  new: "新規",
  returning: "再訪",
  unmatched: "相手なし",
  games: "ゲーム計",
  sorts: {
    solo: "ソロ",
    cpu: "CPU",
    local: "1台",
    practice: "練習",
    daily: "今日のヨット",
    challenge: "挑戦状",
    tournament: "大会",
    random: "ランダム",
    room: "ルーム",
  },
  /** "12/25(金)". @param {string} date As YYYY-MM-DD. */
  day: (date) =>
    new Date(date).toLocaleDateString("ja-JP", {
      month: "numeric",
      day: "numeric",
      weekday: "short",
      timeZone: "UTC",
    }),
  about:
    "日付は日本時間です。「利用者」はログインしてサイトを使った人の数で、その日に登録した人が「新規」です。ゲストは人数には入りません。「相手なし」は、ランダムマッチで相手が見つからないまま終わった回数です。ゲームは、ゲストの分も含めて、始まった回数を数えます。",
};
