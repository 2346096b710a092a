/** Words at a table of three to six. */

export const LARGE = {
  youLeft: "あなたは抜けました。続きはCPUが引き継ぎます。",
  youTimedOut: "時間切れが3回続いたため、続きはCPUが引き継ぎます。",
  /** @param {string} name */
  handover: (name) => `${name}の番`,
  /** @param {string} name */
  handToCpuLabel: (name) => `${name}が抜ける`,
  /** @param {string} name */
  handToCpuTitle: (name) => `${name}はゲームから抜けますか？`,
  /** @param {string} name */
  left: (name) => `${name}が抜け、CPUに交代しました`,
  /** @param {string} name */
  timedOut: (name) => `${name}は時間切れでCPUに交代`,
};
