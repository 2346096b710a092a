import assert from "node:assert/strict";
import { test } from "node:test";
import { heightsOf } from "../../static/js/pages/review/heights.js";

test("a game that only falls, or only rises, fills its graph and never leaves it", () => {
  for (let other = 20; other < 150; other += 0.37) {
    assert.deepEqual(heightsOf([191.7743, other]), [1, 0]);
    assert.deepEqual(heightsOf([191.7743, 230 + other]), [0, 1]);
  }
});

test("a quiet game stays in the middle", () => {
  assert.deepEqual(heightsOf([190, 200]), [0.375, 0.625]);
});
