/** How a game travels between the table and the server. online/transport.js adds the socket. */

import { request, staleError } from "../../core/api.js";
import { savedGame, saveGame, tokenOf } from "../../core/saved-games.js";
import { readTokenGame } from "../../core/token-games.js";

/** @import {Action, Reply, View} from "@yachtclub/types" */

/**
 * A view from any route or message. `moves` are the last ones that led to it.
 * @typedef {{game: View} & Partial<Reply<"POST /api/games/{game_id}/moves"> & {now: number}>} Update
 */

/**
 * @typedef {object} Transport
 * @property {boolean} hasToken Whether this browser holds the game, in a token or as its moves.
 * @property {boolean} [behind] For such a game, whether another tab has moved meanwhile.
 * @property {() => Promise<Update>} load The game as it stands, with all its moves.
 * @property {(version: number, action: Action, onRetry: () => void) => Promise<Update>} play
 */

/** A stored game: the server holds it. @implements {Transport} */
export class StoredTransport {
  hasToken = false;

  /** @param {string} id */
  constructor(id) {
    this.path = { game_id: id };
  }

  /** @type {Transport["load"]} */
  load() {
    return request("GET /api/games/{game_id}", { path: this.path });
  }

  /** @type {Transport["play"]} */
  play(version, action, onRetry) {
    const input = { path: this.path, body: { version, action }, retry: true, onRetry };
    return request("POST /api/games/{game_id}/moves", input);
  }
}

/**
 * A token game: the server keeps nothing, and every tab plays from the token in browser storage.
 * @implements {Transport}
 */
export class TokenTransport {
  hasToken = true;
  #id;
  #token;

  /**
   * @param {string} id
   * @param {string} token
   */
  constructor(id, token) {
    this.#id = id;
    this.#token = token;
  }

  /** Whether another tab has moved since this one last looked. */
  get behind() {
    return (tokenOf(this.#id) ?? this.#token) !== this.#token;
  }

  /** @type {Transport["load"]} */
  async load() {
    const token = tokenOf(this.#id) ?? this.#token;
    const update = await readTokenGame(this.#id, token);
    const current = update.token ?? token;
    if ((tokenOf(this.#id) ?? current) !== current) return this.load();
    this.#token = current;
    return update;
  }

  /** @type {Transport["play"]} */
  play(version, action, onRetry) {
    return this.#change((path, token) =>
      request("POST /api/games/{game_id}/moves", {
        path,
        body: { version, action, token },
        retry: true,
        onRetry,
      }),
    );
  }

  /** Takes back the last decision of a practice game. */
  undo() {
    return this.#change((path, token) =>
      request("POST /api/games/{game_id}/undo", { path, body: { token }, retry: true }),
    );
  }

  /**
   * Gets the next token and saves it, unless another tab has moved in the meantime.
   * @param {(path: {game_id: string}, token: string) => Promise<Update>} send
   */
  async #change(send) {
    if (this.behind) throw staleError();
    const reply = await send({ game_id: this.#id }, this.#token);
    if (this.behind) throw staleError();
    this.#token = reply.token ?? this.#token;
    saveGame(reply);
    return reply;
  }
}

/** @type {(id: string) => Promise<Transport>} */
export async function transportFor(id) {
  const { token, device } = savedGame(id) ?? {};
  if (device) return new (await import("../../device/transport.js")).DeviceTransport(id, device);
  return token ? new TokenTransport(id, token) : new StoredTransport(id);
}
