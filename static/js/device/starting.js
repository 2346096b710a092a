/** Starting a game that this browser plays by itself. */

import { toHex } from "../core/dice-notes.js";
import { gamePath } from "../core/games.js";
import { pagePlayer } from "../core/identity.js";
import { navigate } from "../core/navigation.js";
import { saveDeviceGame } from "../core/saved-games.js";
import { handsOf, shownAs } from "./transport.js";

const ID_BYTES = 12;

/** @typedef {Omit<import("../core/saved-games.js").OnDevice, "moves" | "moved_at">} Terms */

/** @type {(terms: Terms, options?: {replace?: boolean}) => Promise<void>} */
export async function startOnDevice(terms, { replace = false } = {}) {
  const id = `x${toHex(crypto.getRandomValues(new Uint8Array(ID_BYTES)))}`;
  const game = { ...terms, moves: [], moved_at: 0 };
  saveDeviceGame(
    shownAs(id, game, await handsOf(terms.ruleset)).game,
    game,
    pagePlayer() === "guest" ? null : pagePlayer(),
  );
  // The service worker then does not wait for the server a second time.
  navigate(gamePath(id) + (terms.rolled_by === "device" ? "?offline" : ""), { replace });
}
