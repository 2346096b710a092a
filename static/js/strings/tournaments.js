/** Words of tournaments: their lists, their page and their table. */

import { politely, shortName } from "./common.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const JAPAN_OFFSET_MINUTES = -540;

/** A device that is not on Japan's time says which it is on. @param {number} at */
const moment = (at) =>
  new Date(at).toLocaleString("ja-JP", {
    month: "long",
    day: "numeric",
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: new Date(at).getTimezoneOffset() === JAPAN_OFFSET_MINUTES ? undefined : "short",
  });

/** "2日3時間", "3時間5分" or "5分". @param {number} ms */
function span(ms) {
  const whole = Math.ceil(ms / MINUTE) * MINUTE;
  const [days, hours, minutes] = [whole / DAY, (whole % DAY) / HOUR, (whole % HOUR) / MINUTE].map(
    Math.floor,
  );
  if (days) return `${days}日${hours ? `${hours}時間` : ""}`;
  return `${hours ? `${hours}時間` : ""}${minutes ? `${minutes}分` : ""}`;
}

export const TOURNAMENT = {
  untitled: "大会",
  /** @param {string} host */
  of: (host) => `${politely(host)}の大会`,
  /** @param {number} number */
  number: (number) => `第${number}戦`,
  /** @type {(ruleset: string, roundMs: number) => string} */
  terms: (ruleset, roundMs) => `${ruleset}・1ターン${Math.round(roundMs / 1000)}秒`,
  hostedBy: "主催：",
  /** @param {number} count */
  entrants: (count) => `参加者 ${count}人`,
  /** @param {number} at */
  startsAt: (at) => `${moment(at)} 開始`,
  /** @param {number} ms */
  startsIn: (ms) => `${span(ms)}後に始まります`,
  none: "まだ大会はありません。",
  pickTime: "開始する日時を選んでください。",
  timeRange: "いまから30日先までの間で選んでください。",
  startsOnTap: "参加者がそろったら、あなたが「開始」を押します。",
  unknownTitle: "この大会は見つかりません",
  unknown: "リンクが途中で切れていないか、お確かめください。",
  loading: "読み込み中…",
  home: "ホームへ",
  makeOwn: "自分も大会をひらく",
  calledOff: "この大会は中止になりました",
  starting: "まもなく始まります",
  paused: "一時停止中",
  untilResumed: "再開を待っています",
  allAway: "参加者を待っています",
  judging: "結果を集計しています",
  /** @param {number} count */
  thinking: (count) => (count ? `あと${count}人が考え中` : "まもなく次へ進みます"),
  /** @param {number} rank */
  rank: (rank) => `${rank}位`,
  /** @param {number} entrants */
  among: (entrants) => `${entrants}人中`,
  /** @param {number} places Upwards. */
  moved: (places) => (places > 0 ? `▲${places}` : `▼${-places}`),
  /** @param {number} places Upwards. */
  movedInWords: (places) => (places > 0 ? `${places}つアップ` : `${-places}つダウン`),
};

export const LISTED = {
  ownTurn: "進行中です。続きから遊べます",
  playing: "進行中です",
  waitsForYou: "そろったら、開始しましょう",
  waitsForHost: "主催者の開始を待っています",
  finished: "終了しました。結果を見る",
  calledOff: "中止になりました",
};

export const ENTRY = {
  intro: "全員が同じ出目で、いっせいに遊びます。",
  untilStart: "開始まで",
  /** @param {number} ms */
  countdown(ms) {
    const seconds = Math.ceil(Math.max(0, ms) / 1000);
    if (ms > HOUR) return span(ms);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  },
  enter: "参加する",
  entered: "参加しています",
  stay: "始まると、自動でゲームの画面に切り替わります。",
  comeBack: "開始の時刻までに、このページを開いておいてください。",
  waitsForHost: "主催者が開始すると、自動でゲームが始まります。",
  withdraw: "参加をやめる",
  closed: "参加の受付は締め切られました。始まったら、ここで観戦できます。",
  full: "定員に達しました。始まったら、ここで観戦できます。",
  removed: "この大会には参加できません。観戦はできます。",
  invite: "参加者を招待",
  /** @type {(title: string, at: number | null) => string} */
  shareText: (title, at) =>
    `${title}\n${at ? `${moment(at)}から、` : ""}みんなで同じ出目で勝負しよう！ #ヨットクラブ`,
  nobody: "まだ参加者はいません。",
};

export const HOSTING = {
  title: "主催者メニュー",
  start: "開始",
  startEarly: "いますぐ開始",
  closed: "（受付終了）",
  playing: "あなたも参加します",
  notPlaying: "あなたは進行のみです",
  /** @param {number} count */
  startQuestion: (count) => ({
    title: `${count}人で始めますか？`,
    message: "始まったあとは、新しく参加できません。",
    confirm: "開始",
  }),
  /** @param {number} at */
  early: (at) => `予定は${moment(at)}です。ページを開いていない人のターンは、自動で記入されます。`,
  board: "大画面で表示",
  closeEntry: "受付を締め切る",
  reopenEntry: "受付を再開する",
  manage: "参加者を管理",
  pause: "一時停止する",
  resume: "再開する",
  callOff: "大会を中止する",
  callOffQuestion: {
    title: "大会を中止しますか？",
    message: "大会はここで終わり、順位はつきません。元には戻せません。",
    confirm: "中止する",
  },
  again: "もう1戦",
  reopen: "もう一度ひらく",
  againQuestion: {
    title: "同じメンバーでもう1戦しますか？",
    message:
      "新しい出目で遊び、通算の得点も競います。このページを見ている全員が、次の大会へ移ります。",
    confirm: "もう1戦",
  },
  reopenQuestion: {
    title: "同じメンバーでもう一度ひらきますか？",
    message: "新しい出目で遊びます。このページを見ている全員が、次の大会へ移ります。",
    confirm: "もう一度ひらく",
  },
  remove: "外す",
  removed: "外しました",
  /** @param {string} name */
  removeLabel: (name) => `${politely(name)}を参加者から外す`,
  /** @param {string} name */
  removeQuestion: (name) => ({
    title: `${politely(name)}を外しますか？`,
    message: "順位表から消え、この大会にも、続く「もう1戦」にも参加できなくなります。",
    confirm: "外す",
  }),
};

export const STANDINGS = {
  title: "順位表",
  thisOne: "今回",
  overall: "通算",
  showAll: "全員を表示",
  done: "記入済み",
  empty: "順位のつく参加者はいません。",
  /** @param {number} round */
  after: (round) => `${round}ターン目まで`,
  /** @param {number} points */
  gained: (points) => `+${points}点`,
  /** @param {number} rounds */
  missed: (rounds) => `時間切れ${rounds}回`,
  /** @param {number} points */
  thisTime: (points) => `今回 ${points}点`,
  /** @param {number} games */
  overallSoFar: (games) => `第${games}戦までの通算得点`,
};

export const WATCHING = {
  turn: "ターン",
  /** @param {number} seconds */
  secondsLeft: (seconds) => `残り${seconds}秒`,
  /** @param {number} round */
  closed: (round) => `${round}ターン目が終わりました`,
  /** @type {(round: number, fact: string) => string} */
  fact: (round, fact) => `${round}ターン目：${fact}`,
  noFactYet: "全員が同じ出目で、1ターンずつ進みます。",
  late: "観戦中です。途中からは参加できません。",
  left: "棄権したため、順位はつきません。",
  removed: "主催者が、あなたの参加を取り消しました。",
};

export const FINALE = {
  podium: "表彰台",
  won: "優勝おめでとう！",
  /** @param {number} entrants */
  youAmong: (entrants) => `あなたは${entrants}人中`,
  /** @param {number} rank */
  tied: (rank) => `${rank}位には、ほかにも同点の人がいます。`,
  andOthers: "ほか",
  leastLoss: "判断ロス最少賞",
  /** @param {number} loss */
  lost: (loss) => `${loss.toFixed(1)}点`,
  leastLossNote: "時間切れなしで、いちばん判断が確かだった人です。",
  /** @type {(games: number, rank: number, points: number) => string} */
  overall: (games, rank, points) => `${games}戦の通算 ${rank}位（${points}点）`,
  share: "結果をシェア",
  withWinner: "優勝者と見比べる",
  withRunnerUp: "2位と見比べる",
  toNext: "次の大会へ",
  keepAccount: ["記録をなくさないように、", "引き継ぎコード", "を作っておきましょう。"],
  /** @type {(title: string, entrants: number, rank: number, score: number) => string} */
  ownText: (title, entrants, rank, score) =>
    `${title}\n${entrants}人中${rank === 1 ? "、優勝" : `${rank}位`}（${score}点）でした！ #ヨットクラブ`,
  /** @type {(title: string, isShared: boolean, name: string, score: number) => string} */
  winnerText: (title, isShared, name, score) =>
    `${title}\n優勝は${politely(name)}${isShared ? "たち" : ""}（${score}点）！ #ヨットクラブ`,
};

export const ROUNDS = {
  sameDice: "全員が同じ出目で、1ターンずつ進みます",
  waitForOthers: "全員が記入すると、次のターンへ進みます",
  waitForEnd: "全員が終わると、結果を発表します",
  nextSoon: "まもなく次のターンです",
  pausedByHost: "主催者が一時停止しています",
  pausedByYou: "一時停止しています",
  pausedButOpen: "一時停止中（このターンは遊べます）",
  resume: "再開",
  over: "ゲームは終了しました",
  /** @param {number} round */
  opened: (round) => `${round}ターン目が始まりました`,
  /** @param {number} rounds */
  playedFor: (rounds) =>
    `時間切れのため、${rounds > 1 ? `${rounds}ターン分を` : "前のターンは"}自動で記入しました`,
  /** @type {(name: string, rank: number, gap: number) => string} */
  behind: (name, rank, gap) => `${rank}位の${politely(shortName(name))}まで、あと${gap}点`,
  /** @type {(rank: number, gap: number, isShared: boolean) => string} */
  leading: (rank, gap, isShared) =>
    isShared ? `同点でトップ（${rank}位と${gap}点差）` : `${rank}位と${gap}点差でトップ`,
  level: "全員が同点です",
};
