import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  amendGame,
  deviceBest,
  forgetGame,
  giveUp,
  isOpen,
  noteBest,
  savedGame,
  savedGames,
  saveGame,
  tokenOf,
} from "../../static/js/core/saved-games.js";
import { forSeeds } from "./support/random.js";
import { emptyStorage } from "./support/storage.js";

const view = (id, fields = {}) => ({
  id,
  ruleset: "yacht",
  mode: "solo",
  level: null,
  practice: false,
  ranked: false,
  status: "playing",
  ended: null,
  version: 0,
  round: 1,
  players: [{ total: 0 }],
  commitment: "first",
  rolled_by: "server",
  ...fields,
});
const completed = (id, total, fields = {}) =>
  view(id, { status: "finished", ended: "completed", players: [{ total }], ...fields });

const save = (game, token, fields = {}) => saveGame({ game, token, ...fields });

beforeEach(emptyStorage);

test("saving again replaces the token, and keeps the notes and the first commitment", () => {
  save(view("a"), "one");
  amendGame("a", () => ({ salts: { 0: "ab" } }));
  save(view("a", { version: 1, commitment: "second" }), "two");
  const { token, salts, commitment, summary } = savedGame("a");
  assert.deepEqual([token, salts, commitment, summary.version], ["two", { 0: "ab" }, "first", 1]);
});

test("a forgotten game has no token, and amending it does not bring it back", () => {
  save(view("a"), "one");
  forgetGame("a");
  amendGame("a", () => ({ token: "two" }));
  assert.equal(tokenOf("a"), null);
  assert.deepEqual({ ...localStorage }, {});
});

test("a damaged game is cleared, and a damaged field is read as empty", () => {
  localStorage.setItem("yachtclub.v1.game.cut", '{"token": "abc');
  save(view("odd"), "one");
  amendGame("odd", () => ({ token: 5, salts: [], seen: 1, unanswered: {}, taps: { held: 2 } }));
  const [{ token, salts, seen, unanswered, taps }] = savedGames();
  assert.deepEqual([token, salts, seen, unanswered, taps], [null, {}, {}, [], null]);
  assert.deepEqual(Object.keys(localStorage), ["yachtclub.v1.game.odd"]);
});

test("the latest 12 untouched token games and the latest 40 others are kept", (t) => {
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  return forSeeds(3, (below) => {
    emptyStorage();
    const [open, others] = [[], []];
    for (let n = 0; n < 120; n++) {
      const [status, token] = [below(2) ? "playing" : "finished", below(3) ? "token" : null];
      save(view(`g${n}`, { status }), token);
      (status === "playing" && token ? open : others).push(`g${n}`);
    }
    assert.deepEqual(
      new Set(savedGames().map(({ id }) => id)),
      new Set([...open.slice(-12), ...others.slice(-40)]),
    );
  });
});

test("no number of untouched games, retries or finished games pushes out a played one", () => {
  save(view("played", { version: 40, round: 11 }), "token");
  for (let n = 0; n < 60; n++) {
    save(view(`untouched${n}`), "token");
    save(view(`retry${n}`, { retried: true, version: 3, round: 12 }), "token");
    save(completed(`finished${n}`, 100), "token");
  }
  assert.equal(tokenOf("played"), "token");
});

test("of too many played games the least advanced go, and one that counts is given up", () => {
  save(view("far", { version: 40, round: 11 }), "token");
  save(view("cpu", { mode: "cpu", version: 1 }), "token", { owner: "a" });
  for (let n = 0; n < 60; n++) save(view(`g${n}`, { version: 4, round: 2 }), "token");
  assert.equal(savedGames().filter(isOpen).length, 50);
  assert.equal(isOpen(savedGame("far")), true);
  assert.equal(savedGame("cpu").givenUp, true);
});

test("a result that is still to be archived is never pushed out", () => {
  save(completed("owed", 100), "token", { owner: "a", archive_pending: true });
  for (let n = 0; n < 60; n++) save(completed(`g${n}`, 100), "token");
  assert.equal(tokenOf("owed"), "token");
});

test("giving up forgets a game at once, unless it is an account's played CPU game", () => {
  const cpu = { mode: "cpu", version: 1 };
  save(view("counts", cpu), "token", { owner: "a" });
  save(view("guest", cpu), "token");
  save(view("untouched", { mode: "cpu" }), "token", { owner: "a" });
  save(view("practice", { ...cpu, practice: true }), "token", { owner: "a" });
  for (const { id } of savedGames()) giveUp(id);
  assert.deepEqual(
    savedGames().map(({ id, givenUp }) => [id, givenUp]),
    [["counts", true]],
  );
});

test("a new game is kept although the device's clock has been set back", (t) => {
  let now = 1000;
  t.mock.method(Date, "now", () => now);
  for (let n = 0; n < 12; n++) save(view(`g${n}`), "token");
  now = 1;
  save(view("new"), "token");
  assert.equal(tokenOf("new"), "token");
  assert.equal(savedGames().length, 12);
});

test("only a higher total in a guest's completed solo game is a new best", () => {
  noteBest(completed("first", 150));
  noteBest(completed("equal", 150));
  noteBest(completed("yawn", 200, { ruleset: "yawn" }));
  for (const fields of [{ practice: true }, { ranked: true }, { mode: "cpu" }, { ended: null }]) {
    noteBest(completed("uncounted", 300, fields));
  }
  assert.deepEqual(deviceBest("yacht"), { total: 150, game: "first" });
  noteBest(completed("higher", 151));
  assert.deepEqual(deviceBest("yacht"), { total: 151, game: "higher" });
  assert.deepEqual(deviceBest("yawn"), { total: 200, game: "yawn" });
});
