/** 今日の5問 as it stands. The server keeps an account's answers and streak, and this browser a guest's. */

import { request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { serverNow } from "../core/server-time.js";
import { isObject, read, write } from "../core/storage.js";
import { dayBefore } from "../deals/streak.js";

/** @import {DailySet} from "@yachtclub/types" */

const KEY = "daily-five";
const DAY_MS = 86_400_000;

/** @param {DailySet} set */
export const isDone = ({ puzzles }) =>
  puzzles.length > 0 && puzzles.every(({ correct }) => correct !== null);

/** @param {string} date */
function guestsRecord(date) {
  const saved = read(KEY);
  const isCurrent = [date, dayBefore(date)].includes(saved.doneOn) && saved.streak > 0;
  return {
    answers: saved.date === date && isObject(saved.answers) ? saved.answers : {},
    doneOn: saved.doneOn,
    streak: isCurrent ? Number(saved.streak) : 0,
  };
}

/** A tab that was left open must not write over it. One from the future is damage. @param {string} date */
function hasLaterRecord(date) {
  const saved = Date.parse(read(KEY).date);
  return saved > Date.parse(date) && saved < serverNow() + DAY_MS;
}

/** @type {(set: DailySet) => DailySet} */
function withGuestsRecord({ date, puzzles }) {
  const { answers, streak } = guestsRecord(date);
  return { date, streak, puzzles: puzzles.map(({ id }) => ({ id, correct: answers[id] ?? null })) };
}

/** @param {string} ruleset */
export async function beginSet(ruleset) {
  const set = await request("POST /api/daily-five", { body: { ruleset }, retry: true });
  return boot.user ? set : withGuestsRecord(set);
}

/** An account's is not chosen until it is begun, so that it has the latest drills. @param {string} ruleset */
export const readSet = (ruleset) =>
  boot.user ? request("GET /api/daily-five", { query: { ruleset } }) : beginSet(ruleset);

/**
 * Only a first answer counts.
 * @type {(set: DailySet, id: string, correct: boolean) => DailySet}
 */
export function withAnswer(set, id, correct) {
  const puzzles = set.puzzles.map((each) =>
    each.id === id ? { id, correct: each.correct ?? correct } : each,
  );
  const { date } = set;
  if (boot.user || hasLaterRecord(date)) return { ...set, puzzles };
  const { answers, doneOn, streak } = guestsRecord(date);
  const record = { date, answers: { [id]: correct, ...answers }, doneOn, streak };
  const completes = doneOn !== date && set.puzzles.every((each) => each.id in record.answers);
  write(KEY, completes ? { ...record, doneOn: date, streak: streak + 1 } : record);
  return withGuestsRecord(set);
}
