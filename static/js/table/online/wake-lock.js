/**
 * Keeps the screen on during a match: a phone that locks itself on the opponent's turn loses time.
 * @param {import("../table.js").Table} table
 */
export function keepScreenAwake(table) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  const update = () => {
    if (table.view.status === "playing" && !document.hidden) {
      // Plain http has no wake lock, and a low battery refuses one. The match goes on without.
      lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  };
  table.on("render", update);
  document.addEventListener("visibilitychange", update);
}
