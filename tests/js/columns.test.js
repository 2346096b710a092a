import assert from "node:assert/strict";
import { test } from "node:test";
import { Columns } from "../../static/js/board/columns.js";

const at = (turn) => ({ turn, status: "playing", players: Array(4).fill({}) });
const END = { turn: 3, status: "finished", players: [4, 2, 1, 3].map((place) => ({ place })) };

test("the other column follows the turn, and on one's own turn is the last to move", () => {
  const columns = new Columns();
  assert.deepEqual(
    [0, 1, 2, 3].map((turn) => columns.shown(at(turn), 0)[1]),
    [3, 1, 2, 3],
  );
});

test("a watcher sees who is to move and who has just moved", () => {
  assert.deepEqual(new Columns().shown(at(2)), [1, 2]);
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

test("the end shows one's own and the winner's, or else the first two", () => {
  const columns = new Columns();
  columns.shown(at(3), 0);
  columns.pick(3);
  assert.deepEqual(
    [0, 2, undefined].map((own) => columns.shown(END, own)),
    [
      [0, 2],
      [2, 1],
      [1, 2],
    ],
  );
});

test("two picks compare any two, but never hide the column that is to be scored in", () => {
  const columns = new Columns();
  columns.shown(at(0), 0);
  columns.pick(3);
  columns.pick(1);
  assert.deepEqual(columns.shown(at(0), 0), [1, 3]);
  assert.deepEqual(columns.shown(at(0), 0, true), [0, 1]);
});
