/** Words that the daily game, challenges and recorded rivals share. */

import { politely, shortName } from "./common.js";

const TIME = new Intl.DateTimeFormat("ja-JP", { timeStyle: "short" });

export const DEALS = {
  you: "あなた",
  unlisted: "参考記録",
  placeUnit: "位",
  pointUnit: "点",
  compareHelp: "得点を選ぶと、1ターンずつ見比べられます。",
  resume: "続きから",
  review: "振り返り",
  checkAgain: "サイコロを検証する",
  practice: "この出目で練習",
  toDailyResult: "みんなの結果を見る",
  toStandings: "挑戦状に戻る",
  toTournament: "大会に戻る",
  abandonSolo: {
    title: "いまのソロプレイを中断しますか？",
    message: "記録に挑戦すると、途中のソロプレイは「中断」として戦績に残ります。",
    confirm: "中断して挑戦",
  },
  /** @type {(rank: number, players: number, listed: boolean) => string} */
  place: (rank, players, listed) => `${players}人中 ${rank}位${listed ? "" : "相当"}`,
  /** @param {number} loss */
  loss: (loss) => `判断ロス ${loss.toFixed(1)}点`,
  /** @param {string[]} marks */
  turnMarks: (marks) => `ターンごとの判断：${marks.join("、")}`,
  /** @type {(category: string, points: number) => string} */
  rivalScored: (category, points) => `記録：${category}に${points}点`,
  /** @type {(named: {name: string, score: number}[], others: number, own: number | null) => string} */
  newFinishers(named, others, own) {
    const scores = named.map(({ name, score }) => `${politely(name)}が${score}点`);
    if (others) scores.push(`ほか${others}人`);
    return scores.join("、") + (own === null ? "" : `。あなたは${own}点`);
  },
  /** @param {number} at */
  finishBy: (at) => `${TIME.format(at)} までに終えてください`,
};

export const RETURN = {
  send: "お返しの挑戦状",
  /** @param {string} name */
  sendTo: (name) => `${politely(shortName(name))}にお返しの挑戦状`,
  /** @type {(name: string, lead: number) => string} */
  margin: (name, lead) =>
    politely(shortName(name)) +
    (lead ? `に${Math.abs(lead)}点差で${lead > 0 ? "勝ち" : "負け"}` : "と同点"),
};

export const CLAIMS = {
  take: "保存",
  leave: "しない",
  /** @param {number} games */
  ask: (games) => `ゲストの${games}ゲームを履歴に保存しますか？`,
  /** @param {number} games */
  filed: (games) => `ゲストで遊んだ${games}ゲームを、履歴に保存しました`,
};
