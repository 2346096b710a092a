/** What this browser notes during a game for the dice check: its salts, and the faces shown. */

import { amendGame, savedGame } from "./saved-games.js";

/** @import {Move, View} from "@yachtclub/types" */

const SALT_BYTES = 16;

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The salt for the game's next roll. It is saved before it is used and never made twice, so a
 * retry, a reload or an undo is not a reroll.
 * @param {View} view
 */
export function saltFor({ id, rolls, dice_scheme: scheme }) {
  if (scheme !== "salted") return "";
  const known = savedGame(id)?.salts[rolls];
  if (typeof known === "string" && /^[0-9a-f]{1,32}$/.test(known)) return known;
  const salt = toHex(crypto.getRandomValues(new Uint8Array(SALT_BYTES)));
  amendGame(id, ({ salts }) => ({ salts: { ...salts, [rolls]: salt } }));
  return salt;
}

/**
 * Notes that the game's next roll failed to arrive, so the clock or another device may make it.
 * @param {View} view
 */
export function noteUnanswered({ id, rolls }) {
  amendGame(id, ({ unanswered }) => ({ unanswered: [...new Set([...unanswered, rolls])] }));
}

/**
 * Notes the faces that the server reported. The first report of a roll is kept, so that a changed
 * one fails the check. Practice is the exception, because undo rewrites its rolls.
 * @param {View} view
 * @param {Move[]} moves The last moves before `view`.
 */
export function noteRolls(view, moves) {
  const rolls = moves.filter((move) => move.type === "roll");
  const shown = Object.fromEntries(
    rolls.map((roll, i) => [view.rolls - rolls.length + i, roll.dice.join("")]),
  );
  amendGame(view.id, ({ seen }) => ({
    seen: view.practice ? { ...seen, ...shown } : { ...shown, ...seen },
  }));
}

/** How many of a game's rolls this browser knows to have been made. @param {string} id */
export const rollsSeen = (id) =>
  Math.max(-1, ...Object.keys(savedGame(id)?.seen ?? {}).map(Number)) + 1;

/**
 * Notes that the server has gone back to this view, as after a restored backup. The later rolls will
 * be made again, perhaps by the clock. Their salts stay, so that going back is no reroll.
 * @param {View} view
 */
export function noteRewind({ id, rolls }) {
  amendGame(id, ({ seen, salts, unanswered }) => {
    const undone = Object.keys(salts)
      .map(Number)
      .filter((k) => k >= rolls);
    return {
      seen: Object.fromEntries(Object.entries(seen).filter(([k]) => Number(k) < rolls)),
      unanswered: [...new Set([...unanswered, ...undone])],
      rewound: true,
    };
  });
}
