/**
 * The dice check. During a game, this browser notes the salts that it sent and the faces that it
 * was shown. Afterwards it recomputes every roll by docs/dice.md and compares, so that a player
 * need not trust the server.
 */

import { toHex } from "./dice-notes.js";

/** @import {Move, RollMove, View} from "@yachtclub/types" */
/** @import {SavedGame} from "./saved-games.js" */

/**
 * `partial`: every roll fits the formula, but this browser did not make all of the player's salts,
 *   or saw the game go back.
 * `unavailable`: the page is on plain http, where browsers withhold their cryptography.
 * `waiting`: the game is of a deal that others are still playing, so its secret is not known yet.
 * `given`: the server did not roll, so there is nothing to check.
 * @typedef {"verified" | "partial" | "failed" | "unavailable" | "waiting" | "given"} Finding
 */

/**
 * @param {CryptoKey} key
 * @param {string} message
 */
async function facesFor(key, message) {
  const digest = await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(message));
  const n = BigInt(`0x${toHex(new Uint8Array(digest))}`);
  return [0n, 1n, 2n, 3n, 4n].map((slot) => Number((n / 6n ** slot) % 6n) + 1);
}

/**
 * For each roll of a deal, the faces by slot. They go to the slots that are not held, from the left.
 * @param {CryptoKey} key
 * @param {string} dealId
 * @param {Move[]} moves
 */
function dealtFaces(key, dealId, moves) {
  let [round, roll] = [1, 0];
  return moves.flatMap((move) => {
    if (move.type === "score") [round, roll] = [round + 1, 0];
    if (move.type !== "roll") return [];
    return facesFor(key, `${dealId}:${round}:${++roll}`).then((faces) =>
      faces.map((_, slot) => faces[slot - move.held.filter((kept) => kept < slot).length]),
    );
  });
}

/**
 * Whether each thrown die follows from the secret, and each held die stayed as it was.
 * @param {View} view
 * @param {Uint8Array<ArrayBuffer>} secret
 * @param {Move[]} moves
 */
async function followFormula({ id, deal }, secret, moves) {
  const rolls = moves.filter((move) => move.type === "roll");
  const key = await crypto.subtle.importKey(
    "raw",
    secret,
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["sign"],
  );
  const thrown = await Promise.all(
    deal
      ? dealtFaces(key, deal.id, moves)
      : rolls.map((roll, k) => facesFor(key, `${id}:${k}:${roll.salt ?? ""}`)),
  );
  return rolls.every(({ held, dice }, k) => {
    // A retried position can begin with dice on the table that no roll of this game made.
    const before = rolls[k - 1]?.dice ?? dice;
    return (
      String(dice) ===
      String(thrown[k].map((face, slot) => (held.includes(slot) ? before[slot] : face)))
    );
  });
}

/**
 * What one roll's salt and faces show when set against this browser's notes.
 * @param {RollMove[]} rolls
 * @param {number} k
 * @param {{saved: SavedGame | null, seats: number[], practice: boolean, salted: boolean}} context
 * @returns {Finding}
 */
function checkRoll(rolls, k, { saved, seats, practice, salted }) {
  const { by, seat, salt = "", dice } = rolls[k];
  const ownSalt = saved?.salts[k];
  const answered = ownSalt !== undefined && !saved?.unanswered.includes(k);
  if ((saved?.seen[k] ?? dice.join("")) !== dice.join("")) return "failed";
  if (!salted) return "verified";
  if (by !== "player") {
    // After an undo, a roll that was the player's can fall to the CPU.
    const displacedOurs = answered && !practice;
    return salt === (rolls[k - 1]?.salt ?? "") && !displacedOurs ? "verified" : "failed";
  }
  if (salt === ownSalt) return "verified";
  if (answered) return "failed";
  return seats.includes(seat) ? "partial" : "verified";
}

/**
 * @param {View} view A finished game.
 * @param {Move[]} moves All of its moves.
 * @param {SavedGame | null} saved This browser's notes on it, if it has any.
 * @param {number[]} seats The seats of the person who asks.
 * @returns {Promise<Finding>}
 */
export async function verifyGame(view, moves, saved, seats) {
  if (view.dice_scheme === "given" && !saved?.commitment) return "given";
  if (view.deal && !view.secret) return "waiting";
  if (!crypto.subtle) return "unavailable";
  const secret = Uint8Array.from(view.secret?.match(/../g) ?? [], (pair) =>
    Number.parseInt(pair, 16),
  );
  const commitment = toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", secret)));
  if (!secret.length || commitment !== (saved ?? view).commitment) return "failed";

  const rolls = moves.filter((move) => move.type === "roll");
  const lostRoll = !view.practice && saved?.seen[rolls.length] !== undefined;
  if (lostRoll || rolls.length !== view.rolls) return "failed";
  if (!(await followFormula(view, secret, moves))) return "failed";

  const findings = rolls.map((_, k) =>
    checkRoll(rolls, k, { saved, seats, practice: view.practice, salted: !view.deal }),
  );
  if (findings.includes("failed")) return "failed";
  return saved && !saved.rewound && !findings.includes("partial") ? "verified" : "partial";
}
