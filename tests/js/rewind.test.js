import assert from "node:assert/strict";
import { test } from "node:test";
import { firstMissed, rewind } from "../../static/js/pages/table/days/rewind.js";

const turn = (seat, category = "ones", points = 0, by = "player") => [
  { type: "roll", seat, by },
  { type: "score", seat, by, category, points },
];
const three = { players: [{}, {}, {}] };
const round = [0, 1, 2].flatMap((seat) => turn(seat));

test("a playback begins after the player's own last move, or where they stopped watching", () => {
  assert.equal(firstMissed(three, round, 0, 0), 2);
  assert.equal(firstMissed(three, round, 0, 5), 4);
  assert.equal(firstMissed(three, round, 0, 6), null);
  assert.equal(firstMissed(three, [...round, turn(0)[0]], 0, 0), null);
  assert.equal(firstMissed(three, turn(0), 1, 0), 0);
});

test("after timeouts, it shows one turn of each seat", () => {
  const absent = [...turn(0, "twos", 0, "timeout"), ...turn(1), ...turn(2)];
  assert.equal(firstMissed(three, [...round, ...absent], 0, 0), 6);
});

test("rewinding takes back a score with the bonus that it won", () => {
  const ruleset = { bonus_threshold: 63, categories: [{ id: "sixes", face: 6 }] };
  const player = { sheet: { sixes: 24 }, subtotal: 70, bonus: 35, total: 105, left: false };
  const moves = [...turn(0, "sixes", 24), ...turn(1, "sixes", 24)];
  const before = rewind({ players: [player, player], rolls: 2 }, moves, 2, ruleset);
  assert.deepEqual([before.turn, before.round, before.rolls], [1, 1, 1]);
  assert.deepEqual(
    before.players.map(({ sheet, bonus, total }) => [sheet.sixes, bonus, total]),
    [
      [24, 35, 105],
      [null, 0, 46],
    ],
  );
});
