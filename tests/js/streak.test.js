import assert from "node:assert/strict";
import { test } from "node:test";
import { streakOf } from "../../static/js/deals/streak.js";

const DAYS = ["2028-03-01", "2028-02-29", "2028-02-28", "2028-02-27"];
const STATUSES = { c: "completed", g: "given_up", p: "playing" };
const CASES = { "": 0, c: 1, "-cc": 2, "--c": 0, "cc-c": 2, gcc: 0, pc: 1, "-pcc": 2, cgc: 1 };

for (const [days, expected] of Object.entries(CASES)) {
  test(`from today backwards, "${days}" is a streak of ${expected}`, () => {
    const statusOn = (date) => STATUSES[days[DAYS.indexOf(date)]];
    assert.equal(streakOf(statusOn, DAYS[0]), expected);
  });
}
