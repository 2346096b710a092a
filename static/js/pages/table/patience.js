/** A move that is made without a network waits for one, and then goes by itself. */

import { isUnreachable, SILENCE_MS } from "../../core/api.js";
import { later } from "../../core/timers.js";

/** Between rounds of tries, each of which has its own short pauses. */
const PAUSE_MS = 1500;

/**
 * Sends until the server has answered, one way or the other.
 * @template T
 * @param {(onDelay: () => void) => Promise<T>} send It must be harmless to repeat.
 * @param {() => void} onDelay Called whenever a try has failed, or is left without an answer.
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function untilAnswered(send, onDelay, signal) {
  const silence = setTimeout(onDelay, SILENCE_MS);
  try {
    for (;;) {
      try {
        return await send(onDelay);
      } catch (error) {
        if (!isUnreachable(error) || signal.aborted) throw error;
      }
      onDelay();
      await new Promise((resolve) => later(() => resolve(null), PAUSE_MS, signal));
    }
  } finally {
    clearTimeout(silence);
  }
}
