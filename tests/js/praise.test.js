import assert from "node:assert/strict";
import { test } from "node:test";
import { praise } from "../../static/js/pages/review/praise.js";

const CATEGORIES = [
  { id: "ones", name: "1の目" },
  { id: "choice", name: "チョイス" },
  { id: "yacht", name: "ヨット" },
];

const decision = (round, mark, played, more) => ({
  round,
  mark,
  played,
  by: "player",
  forced: false,
  dice: [5, 1, 5, 2, 5],
  ...more,
});
const hold = (round, mark) => decision(round, mark, { action: { type: "roll", held: [0, 2, 4] } });
const score = (round, mark, category, points, more) =>
  decision(round, mark, { action: { type: "score", category }, points }, more);

function praiseOf(...decisions) {
  const numbered = decisions.map((each, move) => ({ ...each, move }));
  const previewsAt = (move) => {
    const { played, passed } = decisions[move];
    return { [played.action.category]: played.points, ...passed };
  };
  return praise(numbered, previewsAt, CATEGORIES);
}

test("rightly passing up the highest cell comes first", () => {
  const patient = score(2, "best", "ones", 1, { passed: { choice: 18 } });
  const { move, text } = praiseOf(hold(1, "best"), score(1, "best", "yacht", 50), patient);
  assert.equal(move, 2);
  assert.match(text, /^2ターン目、チョイスの18点を見送って1の目に1点/);
});

test("a best hold is named with what its turn scored", () => {
  const { move, text } = praiseOf(hold(3, "best"), score(3, "best", "yacht", 50));
  assert.equal(move, 0);
  assert.match(text, /^3ターン目、5・5・5をキープした.*ヨットで50点/);
});

test("a game with no best move is not told that it had one", () => {
  const { text } = praiseOf(
    hold(1, "good"),
    score(1, "blunder", "choice", 12),
    score(2, "best", "yacht", 50, { by: "timeout" }),
    score(3, "best", "ones", 3, { forced: true }),
  );
  assert.equal(text, "1ターン目に、チョイスで12点を取りました。");
  assert.equal(praiseOf(score(1, "blunder", "yacht", 0)), null);
  assert.equal(praiseOf(), null);
});

test("best moves are counted out only when most moves were", () => {
  const game = (best) =>
    [1, 2, 3, 4, 5, 6].map((round) => hold(round, round <= best ? "best" : "good"));
  assert.match(praiseOf(...game(6)).text, /^6回の判断すべてが最善/);
  assert.match(praiseOf(...game(4)).text, /^6回の判断のうち4回が最善/);
  assert.doesNotMatch(praiseOf(...game(2)).text, /回の判断/);
});
