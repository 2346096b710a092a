/**
 * What this browser remembers of its games: a token game's token, the moves of one that it plays by
 * itself, the notes for the dice check, and a guest's best totals. Each game has its own key, so tabs
 * never overwrite each other's games.
 */

import { isObject, keysStartingWith, read, remove, write } from "./storage.js";

/** @import {Action, Deal, DeviceGame, Level, Mode, View} from "@yachtclub/types" */

/**
 * @typedef {object} Summary What the home page needs to offer 続きから.
 * @property {string} ruleset
 * @property {Mode} mode
 * @property {Level | null} level
 * @property {boolean} practice
 * @property {boolean} open
 * @property {number} version
 * @property {number} round
 * @property {number[]} totals
 * @property {boolean} [retried]
 * @property {View["rolled_by"]} [rolled_by]
 * @property {View["ended"]} [ended]
 * @property {Pick<Deal, "id" | "date" | "challenge" | "number" | "revealed_by"> | null} [deal]
 * @property {boolean} [rival]
 * @property {string[]} [names] Only those typed for a shared device, since an account's can change.
 */

/** @typedef {Omit<DeviceGame, "owner">} OnDevice */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} savedAt
 * @property {Summary} summary
 * @property {string | null} token Null for a stored game.
 * @property {OnDevice} [device] A game that is played here. It gets a token once the server has it.
 * @property {{version: number, action: Action}} [unsent] A move that waits for the network.
 * @property {string | null} [owner] The account that a token game counts for; undefined if unknown.
 * @property {boolean} unarchived It has ended or was given up, and is not yet in that history.
 * @property {boolean} givenUp The server has yet to end it as abandoned.
 * @property {string} commitment As first seen; never replaced.
 * @property {Record<string, string>} salts By roll number.
 * @property {number[]} unanswered Rolls whose request failed, so another device may have made them.
 * @property {Record<string, string>} seen The faces shown, such as "31446", by roll number.
 * @property {boolean} [rewound] The server took back rolls that this browser had been shown.
 * @property {{version: number, held: number[]} | null} taps Dice tapped since the last move.
 * @property {{seat: number, version: number}} [watched] How far a game over days has been shown.
 * @property {string[]} disowned The accounts that have said that this guest's game is not theirs.
 * @property {number} [bestBefore] The personal best that this game had to beat, if there was one.
 */

/** @typedef {{game: View, token?: string | null, owner?: string | null, archive_pending?: boolean}} Reply */

const MAX_GAMES = { played: 50, unplayed: 12, attempts: 500, matches: 60, others: 40 };

/** @param {string} id */
export const gameKey = (id) => `game.${id}`;

/**
 * @param {string} id
 * @returns {SavedGame | null}
 */
export function savedGame(id) {
  const saved = read(gameKey(id));
  const { savedAt, summary, token, owner, commitment, salts, unanswered, seen, taps } = saved;
  if (typeof commitment !== "string" || !Array.isArray(summary?.totals)) return null;
  return {
    id,
    savedAt: Number(savedAt) || 0,
    summary,
    token: typeof token === "string" ? token : null,
    device: Array.isArray(saved.device?.moves) ? saved.device : undefined,
    unsent: isObject(saved.unsent?.action) ? saved.unsent : undefined,
    owner: typeof owner === "string" || owner === null ? owner : undefined,
    unarchived: saved.unarchived === true,
    givenUp: saved.givenUp === true,
    commitment,
    salts: isObject(salts) ? salts : {},
    unanswered: Array.isArray(unanswered) ? unanswered : [],
    seen: isObject(seen) ? seen : {},
    rewound: saved.rewound === true || undefined,
    taps: Array.isArray(taps?.held) ? taps : null,
    watched: Number.isInteger(saved.watched?.version) ? saved.watched : undefined,
    disowned: Array.isArray(saved.disowned) ? saved.disowned : [],
    bestBefore: Number.isInteger(saved.bestBefore) ? saved.bestBefore : undefined,
  };
}

/**
 * The token to send with a request about this game; null for a stored or unknown one.
 * @param {string} id
 */
export function tokenOf(id) {
  return savedGame(id)?.token ?? null;
}

/** Newest first. Damaged entries are cleared on the way. */
export function savedGames() {
  return keysStartingWith(gameKey(""))
    .flatMap((key) => {
      const game = savedGame(key.slice(gameKey("").length));
      if (!game) remove(key);
      return game ?? [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * @param {View} view
 * @returns {Summary}
 */
export function summarize(view) {
  const { ruleset, mode, level, practice, retried, status, version, round, players } = view;
  const totals = players.map((player) => player.total);
  const names = mode === "local" ? players.map((player) => player.name) : undefined;
  const open = status === "playing";
  const terms = {
    ruleset,
    mode,
    level,
    practice,
    retried,
    rival: Boolean(view.rival),
    rolled_by: view.rolled_by,
  };
  const deal = view.deal && { ...view.deal, commitment: undefined, secret: undefined };
  return { ...terms, deal, open, ended: view.ended, version, round, totals, names };
}

/**
 * The fields of a saved game that follow from a reply of the server.
 * @param {Reply} reply
 */
export function notesOf({ game, token = null, owner = null, archive_pending: pending = false }) {
  return { summary: summarize(game), token, owner, unarchived: pending, givenUp: false };
}

/** @type {(reply: Reply, device?: OnDevice) => void} */
export function saveGame(reply, device) {
  const { id, commitment, rolled_by: rolledBy } = reply.game;
  const known = savedGame(id);
  write(gameKey(id), {
    commitment: rolledBy === "server" ? commitment : "",
    ...known,
    ...notesOf(reply),
    ...(device && { device }),
    savedAt: Date.now(),
  });
  if (!known) makeRoom(id);
}

/**
 * @param {View} game
 * @param {OnDevice} device
 * @param {string | null} owner The account that began it.
 */
export function saveDeviceGame(game, device, owner) {
  saveGame({ game, owner, archive_pending: Boolean(game.ended) }, device);
}

/**
 * Changes some fields of a game that is already saved.
 * @param {string} id
 * @param {(game: SavedGame) => Partial<SavedGame>} change
 */
export function amendGame(id, change) {
  const game = savedGame(id);
  if (game) write(gameKey(id), { ...game, ...change(game) });
}

/** @param {string} id */
export function forgetGame(id) {
  remove(gameKey(id));
}

/** This browser holds the game itself, and not only notes on it. @param {SavedGame | null} game */
export const isHeld = (game) => Boolean(game?.token || game?.device);

/** A held game that can be continued. @param {SavedGame} game */
export const isOpen = (game) => isHeld(game) && game.summary.open && !game.givenUp;

/** It was finished on this device, and the server has yet to hear of it. @param {SavedGame} game */
export const isUnsent = ({ device, token, unarchived }) => Boolean(device) && !token && unarchived;

/** A guest's one game of a deal, until an account claims it. @param {SavedGame} game */
export const isGuestAttempt = ({ token, summary }) =>
  Boolean(token && summary.deal) && !summary.practice;

/** A guest's attempt, or any other game that a guest has finished. @param {SavedGame} game */
export const isClaimable = (game) =>
  isGuestAttempt(game) || (Boolean(game.token) && game.owner === null && !game.summary.open);

/** Unlike an untouched game or a retry, it cannot be had again. @param {SavedGame} game */
export const isPlayed = ({ summary }) => summary.version > 0 && !summary.retried;

/** Otherwise, leaving every game that goes badly would flatter the stats. @param {SavedGame} game */
export function countsIfGivenUp(game) {
  const { mode, practice } = game.summary;
  return game.owner !== null && mode === "cpu" && !practice && isPlayed(game);
}

/**
 * The one way in which an open token game goes. One that counts stays until the server is told.
 * @param {string} id
 */
export function giveUp(id) {
  const game = savedGame(id);
  if (!game || !isOpen(game)) return;
  if (countsIfGivenUp(game)) amendGame(id, () => ({ givenUp: true, unarchived: true }));
  else forgetGame(id);
}

/**
 * Keeps storage bounded. Each sort of game pushes out only its own, and of the played ones, those
 * that have come least far go first. A result that has yet to be archived never goes.
 * @param {string} newest Kept even if the device's clock has been set back.
 */
function makeRoom(newest) {
  const all = savedGames()
    .filter((game) => !game.unarchived)
    .sort((a, b) => Number(b.id === newest) - Number(a.id === newest));
  for (const { id } of all.filter(isGuestAttempt).slice(MAX_GAMES.attempts)) forgetGame(id);
  const games = all.filter((game) => !isGuestAttempt(game));
  const open = games.filter(isOpen);
  const played = open.filter(isPlayed).sort((a, b) => b.summary.round - a.summary.round);
  const unplayed = open.filter((game) => !isPlayed(game));
  for (const { id } of [...played.slice(MAX_GAMES.played), ...unplayed.slice(MAX_GAMES.unplayed)])
    giveUp(id);
  // A match over days may lie untouched while many other games are played.
  const matches = games.filter(({ summary }) => summary.mode === "room" && summary.open);
  const others = games.filter((game) => !isOpen(game) && !matches.includes(game));
  for (const { id } of [...matches.slice(MAX_GAMES.matches), ...others.slice(MAX_GAMES.others)])
    forgetGame(id);
}

/**
 * A guest's best solo total. It lives on this device alone, and is never ranked.
 * @param {string} ruleset
 * @returns {{total: number, game: string} | null}
 */
export function deviceBest(ruleset) {
  const best = read("bests")[ruleset];
  return Number.isInteger(best?.total) ? best : null;
}

/** @param {import("@yachtclub/types").View} view */
export const isGuestSolo = ({ mode, practice, ranked, deal, players, rolled_by }) =>
  mode === "solo" && rolled_by === "server" && !practice && !ranked && !deal && !players[0].user;

/** @param {import("@yachtclub/types").View} view Any view of a game played here. */
export function noteBest(view) {
  const { total } = view.players[0];
  if (!isGuestSolo(view) || view.ended !== "completed") return;
  const bestBefore = deviceBest(view.ruleset)?.total;
  if (total <= (bestBefore ?? -1)) return;
  amendGame(view.id, () => ({ bestBefore }));
  write("bests", { ...read("bests"), [view.ruleset]: { total, game: view.id } });
}
