import assert from "node:assert/strict";
import { test } from "node:test";
import { Columns } from "../../static/js/board/columns.js";

const at = (turn) => ({ turn, players: Array(4).fill({}) });

test("the other column follows the turn, and on one's own turn is the last to move", () => {
  const columns = new Columns();
  assert.deepEqual(
    [0, 1, 2, 3].map((turn) => columns.shown(at(turn), 0)[1]),
    [3, 1, 2, 3],
  );
});

test("a picked column stays until the turn passes, and one's own is never shown twice", () => {
  const columns = new Columns();
  columns.shown(at(1), 2);
  columns.pick(0);
  assert.deepEqual(columns.shown(at(1), 2), [2, 0]);
  assert.deepEqual(columns.shown(at(3), 2), [2, 3]);
  columns.pick(2);
  assert.deepEqual(columns.shown(at(3), 2), [2, 3]);
});
