/** Sends a match's moves by the socket, and by HTTP when that fails. */

import { onState, restartPatience, send, subscribe } from "../../../core/socket.js";
import { later } from "../../../core/timers.js";
import { StoredTransport } from "../transport.js";

/** @import {Action} from "@yachtclub/types" */
/** @import {Transport, Update} from "../transport.js" */

const ANSWER_WITHIN_MS = 2500;

/** Waits until the socket is back from a restart, or is no longer expected. */
async function restarted() {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    later(() => resolve(null), restartPatience(), waiting.signal);
    onState(resolve, waiting.signal);
  });
  waiting.abort();
}

export class SocketTransport extends StoredTransport {
  /**
   * A move that is not acknowledged is sent again over HTTP, which gives a definite answer. It
   * cannot be made twice, since the version has to match.
   * @type {Transport["play"]}
   */
  async play(version, action, onRetry) {
    let update = await this.#playBySocket(version, action);
    if (!update && restartPatience()) {
      onRetry?.();
      await restarted();
      update = await this.#playBySocket(version, action);
    }
    if (update) return update;
    // After a crash, sockets are let in long before requests.
    const trying = new AbortController();
    const { signal } = trying;
    /** @type {Promise<Update>} */
    const bySocket = new Promise((resolve, reject) => {
      const tryAgain = () =>
        this.#playBySocket(version, action).then((late) => late && resolve(late), reject);
      onState(tryAgain, signal);
    });
    const byHttp = super.play(version, action, () => signal.aborted || onRetry?.());
    return Promise.race([byHttp, bySocket]).finally(() => trying.abort());
  }

  /**
   * @param {number} version
   * @param {Action} action
   * @returns {Promise<Update | null>}
   */
  async #playBySocket(version, action) {
    /** @type {Update | undefined} */
    let update;
    const waiting = new AbortController();
    subscribe(
      "game",
      (message) => {
        if (message.game.id === this.path.game_id && message.game.version > version)
          update = message;
      },
      waiting.signal,
    );
    /** Whether the server acknowledged the move in time. @type {boolean} */
    const made = await new Promise((resolve) => {
      later(() => resolve(false), ANSWER_WITHIN_MS, waiting.signal);
      onState(() => resolve(false), waiting.signal);
      const game = this.path.game_id;
      if (!send({ type: "move", game, version, action }, (refused) => resolve(!refused)))
        resolve(false);
    });
    waiting.abort();
    // The new view comes before the acknowledgement, unless the server has lost that notice.
    return made ? (update ?? this.load()) : null;
  }
}
