/** Words for a time that is minutes or days away. */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const MOMENT = new Intl.DateTimeFormat("ja-JP", {
  month: "long",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {number} ms */
export function timeLeft(ms) {
  if (ms < HOUR - MINUTE) return `あと${Math.max(1, Math.ceil(ms / MINUTE))}分`;
  return ms < 2 * DAY ? `あと${Math.round(ms / HOUR)}時間` : `あと${Math.round(ms / DAY)}日`;
}
