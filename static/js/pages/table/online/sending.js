/** A command that is never kept for later, so its sender must learn if it did not arrive. */

import { onState, send } from "../../../core/socket.js";
import { NOT_SENT } from "../../../strings/session.js";
import { toast } from "../../../ui/overlays.js";

/**
 * @param {import("@yachtclub/types").ClientMessage} command
 * @param {string} notSent Shown if the socket is closed.
 * @param {AbortSignal} signal
 */
export function sendOrTell(command, notSent, signal) {
  const waiting = new AbortController();
  const end = (message = "") => {
    waiting.abort();
    if (message) toast(message);
  };
  if (!send(command, (refused) => end(refused?.error.message))) return end(notSent);
  onState((state) => state === "open" || end(NOT_SENT.perhaps), waiting.signal);
  signal.addEventListener("abort", () => end(), { signal: waiting.signal });
}
