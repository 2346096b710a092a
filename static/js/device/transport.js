/** A game that this browser plays by itself. Every tab plays from the moves in browser storage. */

import { SLOTS } from "../board/cube.js";
import { ApiError, staleError } from "../core/api.js";
import { rulesetOf } from "../core/boot.js";
import { saveDeviceGame, savedGame } from "../core/saved-games.js";
import { serverNow } from "../core/server-time.js";
import { replay } from "./engine.js";

/** @import {Action, GivenMove} from "@yachtclub/types" */
/** @import {Hands} from "./engine.js" */
/** @import {OnDevice} from "../core/saved-games.js" */

const HANDS = new URL("../../hands.json", import.meta.url);
const HANDS_WITHIN_MS = 8000;
const FACES = 6;

/** @type {Promise<Record<string, Hands>> | undefined} */
let tables;

/** @param {string} ruleset */
export async function handsOf(ruleset) {
  tables ??= fetch(HANDS, { signal: AbortSignal.timeout(HANDS_WITHIN_MS) })
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .catch(() => {
      tables = undefined;
      throw new ApiError(0);
    });
  return (await tables)[ruleset];
}

/** @returns {number} */
function rollDie() {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  // The last four values of a byte would favour the low faces.
  return byte < 256 - (256 % FACES) ? (byte % FACES) + 1 : rollDie();
}

/** @type {(id: string, game: OnDevice, hands: Hands) => ReturnType<typeof replay>} */
export const shownAs = (id, game, hands) => replay(id, game, rulesetOf(game.ruleset), hands);

export class DeviceTransport {
  hasToken = true;
  #id;
  #game;
  #owner;

  /**
   * @param {string} id
   * @param {OnDevice} game
   */
  constructor(id, game) {
    this.#id = id;
    this.#game = game;
    this.#owner = savedGame(id)?.owner ?? null;
  }

  get #saved() {
    return savedGame(this.#id)?.device ?? this.#game;
  }

  /** Whether another tab has moved since this one last looked. */
  get behind() {
    return JSON.stringify(this.#saved.moves) !== JSON.stringify(this.#game.moves);
  }

  async load() {
    const hands = await handsOf(this.#game.ruleset);
    this.#game = this.#saved;
    try {
      return { ...shownAs(this.#id, this.#game, hands), owner: this.#owner };
    } catch {
      throw new ApiError(400); // The storage is damaged.
    }
  }

  /** @type {(version: number, action: Action) => Promise<ReturnType<typeof replay>>} */
  play(_version, action) {
    return this.change((moves) => {
      if (action.type === "resign") throw staleError();
      if (action.type === "score") return [...moves, action];
      const [last, held = []] = [moves.at(-1), action.held];
      const dice = SLOTS.map((slot) =>
        last?.type === "roll" && held.includes(slot) ? last.dice[slot] : rollDie(),
      );
      return [...moves, { type: "roll", held, dice }];
    });
  }

  /**
   * Saves other moves in the place of these, unless another tab has moved in the meantime.
   * @param {(moves: GivenMove[]) => GivenMove[]} edit
   */
  async change(edit) {
    const hands = await handsOf(this.#game.ruleset);
    if (this.behind) throw staleError();
    const movedAt = Math.max(Math.round(serverNow()), this.#game.moved_at + 1);
    const next = { ...this.#game, moves: edit(this.#game.moves), moved_at: movedAt };
    const update = shownAs(this.#id, next, hands);
    // A guest's finished pad may have been claimed since it was opened.
    saveDeviceGame(update.game, next, savedGame(this.#id)?.owner ?? this.#owner);
    this.#game = next;
    return update;
  }
}
