/** Starts a game on the server or, if that does not answer, offers to play it on this device. */

import { ApiError, isUnreachable, SILENCE_MS } from "../core/api.js";
import { boot } from "../core/boot.js";
import { startGame } from "../core/games.js";
import { worksOffline } from "../core/service-worker.js";
import { COMMON } from "../strings/common.js";
import { confirmDialog } from "../ui/overlays.js";

/** @typedef {Parameters<typeof startGame>} Start */

/**
 * Null if it needs the CPU, the coach or a rival.
 * @type {(settings: Start[0]) => import("./starting.js").Terms | null}
 */
function termsOnDevice({ ruleset, mode, practice, rival, players }) {
  const names = (players ?? []).filter((seat) => typeof seat === "string");
  const isAmongPeople = mode === "solo" || names.length === players?.length;
  return isAmongPeople && !practice && !rival ? { ruleset, names, rolled_by: "device" } : null;
}

/** @type {(settings: Start[0], options?: Start[1]) => Promise<void>} */
export async function startAnywhere(settings, options = {}) {
  const terms = termsOnDevice(settings);
  if (!terms || !(boot.offline || worksOffline())) return startGame(settings, options);
  if (!boot.offline) {
    const waiting = new AbortController();
    let hasStarted = false;
    const online = startGame(settings, { ...options, signal: waiting.signal }).then(
      () => {
        hasStarted = !waiting.signal.aborted;
      },
      (error) => isUnreachable(error) || Promise.reject(error),
    );
    await Promise.race([online, new Promise((resolve) => setTimeout(resolve, SILENCE_MS))]);
    // A slow server may still answer while the question is open, and its game then begins.
    const agreed = !hasStarted && (await confirmDialog(COMMON.playOffline));
    if (hasStarted) return;
    waiting.abort();
    if (!agreed) throw new ApiError(0);
  }
  await (await import("./starting.js")).startOnDevice(terms, options);
}
