import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { verifyGame } from "../../static/js/core/dice-check.js";
import { noteRolls, noteUnanswered, saltFor } from "../../static/js/core/dice-notes.js";
import { savedGame, saveGame } from "../../static/js/core/saved-games.js";
import { forSeeds } from "./support/random.js";
import { emptyStorage } from "./support/storage.js";

/** Played on a real server: its moves, and the fields of its last view that the check reads. */
const GAMES = JSON.parse(readFileSync(new URL("support/finished-games.json", import.meta.url)));

/** A copy of one of those games, with the notes that its player's browser would hold. */
function evidence(name) {
  const { game, moves } = structuredClone(GAMES[name]);
  const rolls = moves.filter((move) => move.type === "roll");
  const own = [...rolls.entries()].filter(([, roll]) => roll.by === "player");
  const salts = Object.fromEntries(own.map(([k, roll]) => [k, roll.salt]));
  const saved = { commitment: game.commitment, salts, seen: {}, unanswered: [] };
  return { game, moves, rolls, saved, firstCpuRoll: rolls.findIndex(({ by }) => by === "cpu") };
}

const check = ({ game, moves, saved }) => verifyGame(game, moves, saved, [0]);

/** Makes every roll fit the formula again, as a server that cheated with care would. */
function rethrow({ game, rolls }) {
  for (const [k, roll] of rolls.entries()) {
    const hmac = createHmac("sha256", Buffer.from(game.secret, "hex"));
    const n = BigInt(`0x${hmac.update(`${game.id}:${k}:${roll.salt}`).digest("hex")}`);
    roll.dice = roll.dice.map((_, slot) =>
      roll.held.includes(slot)
        ? rolls[k - 1].dice[slot]
        : Number((n / 6n ** BigInt(slot)) % 6n) + 1,
    );
  }
}

beforeEach(emptyStorage);

for (const name of Object.keys(GAMES)) {
  test(`the server's ${name} game is verified`, async () => {
    assert.equal(await check(evidence(name)), "verified");
  });
}

test("any one altered die fails the check", () =>
  forSeeds(60, async (below) => {
    const found = evidence(below(2) ? "solo" : "cpu");
    const [{ dice }, slot] = [found.rolls[below(found.rolls.length)], below(5)];
    dice[slot] = ((dice[slot] + below(5)) % 6) + 1;
    assert.equal(await check(found), "failed");
  }));

const CASES = {
  verified: {
    "the dice thrown again by the same formula": rethrow,
    "the same faces seen during play": ({ saved, rolls }) => {
      saved.seen = { ...rolls.map(({ dice }) => dice.join("")) };
    },
  },
  failed: {
    "another secret, with a commitment and dice to match": (found) => {
      found.game.secret = "ab".repeat(32);
      found.game.commitment = createHash("sha256").update(found.game.secret, "hex").digest("hex");
      rethrow(found);
    },
    "no secret": ({ game }) => {
      game.secret = null;
    },
    "the player's salt replaced": ({ saved }) => {
      saved.salts[0] = "0123";
    },
    "a salt that the server chose for the CPU": (found) => {
      found.rolls[found.firstCpuRoll].salt = "0123";
      rethrow(found);
    },
    "the player's roll passed off as a timeout": (found) => {
      Object.assign(found.rolls[0], { by: "timeout", salt: "" });
      rethrow(found);
    },
    "other faces seen during play": ({ saved }) => {
      saved.seen[1] = "00000";
    },
    "a roll left out": ({ moves, rolls }) => {
      moves.splice(moves.indexOf(rolls.at(-1)), 1);
    },
    "a roll that was seen, and is not in the game": ({ saved, rolls }) => {
      saved.seen[rolls.length] = "12345";
    },
  },
  partial: {
    "a salt made on another device": ({ saved }) => {
      delete saved.salts[0];
    },
    "another salt for a roll whose request failed": ({ saved }) => {
      saved.salts[0] = "0123";
      saved.unanswered = [0];
    },
    "no notes": (found) => {
      found.saved = null;
    },
  },
};

for (const [finding, cases] of Object.entries(CASES)) {
  for (const [name, change] of Object.entries(cases)) {
    test(`${finding}: ${name}`, async () => {
      const found = evidence("cpu");
      change(found);
      assert.equal(await check(found), finding);
    });
  }
}

const OPEN_GAME = {
  dice_scheme: "salted",
  id: "a",
  commitment: "c",
  players: [],
  practice: false,
  rolls: 0,
};

test("a roll has one salt, however often it is tried", () => {
  saveGame({ game: OPEN_GAME, token: "token" });
  const salt = saltFor(OPEN_GAME);
  assert.match(salt, /^[0-9a-f]{32}$/);
  noteUnanswered(OPEN_GAME);
  noteUnanswered(OPEN_GAME);
  assert.notEqual(saltFor({ ...OPEN_GAME, rolls: 1 }), salt);
  assert.equal(saltFor(OPEN_GAME), salt);
  assert.deepEqual(savedGame("a").unanswered, [0]);
});

test("the faces first seen stand, except in practice, where undo rewrites them", () => {
  const roll = (...dice) => ({ type: "roll", dice });
  const game = { ...OPEN_GAME, rolls: 3 };
  saveGame({ game, token: "token" });
  noteRolls(game, [roll(1, 2, 3, 4, 5), { type: "score" }, roll(2, 2, 3, 4, 5)]);
  noteRolls(game, [roll(6, 6, 6, 6, 6)]);
  assert.deepEqual(savedGame("a").seen, { 1: "12345", 2: "22345" });
  noteRolls({ ...game, practice: true }, [roll(6, 6, 6, 6, 6)]);
  assert.deepEqual(savedGame("a").seen, { 1: "12345", 2: "66666" });
});
