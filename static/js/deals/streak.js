/** A guest's streak, by the rule that the server uses for an account's. */

const DAY_MS = 86_400_000;

/** @param {string} date As YYYY-MM-DD. */
export const dayBefore = (date) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/**
 * The completed days in a row, up to today. A day that can still be completed breaks none.
 * @param {(date: string) => string | undefined} statusOn
 * @param {string} today
 */
export function streakOf(statusOn, today) {
  let count = 0;
  for (let day = statusOn(today) ? today : dayBefore(today); ; day = dayBefore(day)) {
    if (statusOn(day) === "completed") count++;
    else if (statusOn(day) !== "playing") return count;
  }
}
