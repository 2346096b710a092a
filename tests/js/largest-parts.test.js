import assert from "node:assert/strict";
import { test } from "node:test";
import { largestParts } from "../../static/js/coach/largest-parts.js";

test("the chart names the three largest parts, and its figures add up to the loss", () => {
  const parts = {
    ones: 0.44,
    twos: 0.44,
    yacht: -7.46,
    fives: 9.66,
    bonus: 14.66,
    full_house: -2.6,
  };
  assert.deepEqual(largestParts(parts), [
    { id: "bonus", points: 14.7 },
    { id: "fives", points: 9.7 },
    { id: "yacht", points: -7.5 },
    { id: null, points: -1.8 },
  ]);
});

test("what would be printed as 0.0 is left out", () => {
  assert.deepEqual(largestParts({ yacht: 2.3, bonus: 0.01 }), [{ id: "yacht", points: 2.3 }]);
});
