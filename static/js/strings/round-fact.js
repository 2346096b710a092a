/** The sentence about a tournament's round. A `deed` is what was done with the first roll. */

export const FACT = {
  /** @type {(count: number, yacht: string) => string} */
  yachts: (count, yacht) => `${count}人が${yacht}を決めました！`,
  nobody: "このターンは、全員が時間切れでした。",
  scoredAtOnce: "振り直さずに記入しました",
  /** @param {readonly number[]} faces */
  kept: (faces) =>
    faces.length ? `${faces.join("・")}をキープしました` : "5個すべてを振り直しました",
  /** @param {string} deed */
  alone: (deed) => `1人が、${deed}。`,
  /** @type {(players: number, deed: string) => string} */
  everyone: (players, deed) => `${players}人${players === 2 ? "とも" : "全員が"}、${deed}。`,
  /** @type {(count: number, players: number, deed: string) => string} */
  some: (count, players, deed) => `${players}人中${count}人が、${deed}。`,
  /** @param {number} players */
  allDiffered: (players) =>
    players === 2 ? "2人の選び方が分かれました。" : `${players}人全員が、ちがう選び方をしました。`,
};
