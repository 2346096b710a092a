import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreInWords } from "../../static/js/strings/result.js";

const hanako = { name: "はなこ", user: "a", total: 180, place: 1 };
const mother = { name: "お母さん", user: "b", total: 150, place: 2 };
const typed = { name: "たろう", user: null, total: 90, place: 3 };

function game(seated, winners = [0], cause = "completed") {
  const outcome = (seat) => (winners.includes(seat) ? (winners[1] ? "draw" : "win") : "loss");
  const players = seated.map((player, seat) => ({
    ending: { cause, outcome: seated.length > 1 ? outcome(seat) : null },
    ...player,
  }));
  return { players, winners };
}

test("a sender speaks from their own seat", () => {
  assert.equal(scoreInWords(game([hanako]), 0), "180点");
  assert.equal(scoreInWords(game([hanako, mother]), 1), "150対180の負け");
  assert.equal(scoreInWords(game([hanako, mother, typed]), 2), "3人中3位（90点）");
});

test("anyone else names the winner, with さん only for an account", () => {
  assert.equal(scoreInWords(game([hanako])), "はなこさんが180点");
  assert.equal(scoreInWords(game([typed, mother], [1])), "お母さんが150対90の勝ち");
  assert.equal(scoreInWords(game([typed, { ...typed, total: 8 }])), "たろうが90対8の勝ち");
});

test("a draw has no winner, and a resignation no score", () => {
  assert.equal(scoreInWords(game([hanako, hanako], [0, 1])), "180対180の引き分け");
  assert.equal(scoreInWords(game([hanako, mother], [1], "resigned"), 1), "勝ち");
});

test("a game beside a record says who won", () => {
  const lost = game([{ ...typed, ending: { cause: "completed", outcome: "loss" } }]);
  assert.equal(scoreInWords({ ...lost, rival: mother }, 0), "90対150の負け");
});

test("a leaver is last, and has no total of their own", () => {
  const leaver = { ...mother, left: true };
  assert.equal(scoreInWords(game([hanako, leaver, leaver], [0], "resigned"), 1), "3人中最下位");
});
