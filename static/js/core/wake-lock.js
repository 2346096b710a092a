/** Keeping the screen on. */

/**
 * @param {() => boolean} isWanted
 * @param {AbortSignal} [signal]
 * @returns {() => void} Call it whenever `isWanted` may have changed.
 */
export function keepScreenAwake(isWanted, signal) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  /** Null if the last request was refused. @type {WakeLockSentinel | null | undefined} */
  let sentinel;
  const wanted = () => isWanted() && !document.hidden && !signal?.aborted;
  // Plain http has no wake lock, and a low battery refuses one. The page goes on without.
  const ask = () => {
    sentinel = undefined;
    lock = navigator.wakeLock?.request("screen").catch(() => null);
    lock?.then((granted) => {
      sentinel = granted;
    });
  };
  const update = () => {
    if (wanted() && !lock) {
      ask();
    } else if (!wanted()) {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  document.addEventListener("visibilitychange", update, { signal });
  signal?.addEventListener("abort", update, { once: true });
  // WebKit grants one only inside a tap.
  document.addEventListener(
    "click",
    () => {
      if (wanted() && (sentinel === null || sentinel?.released)) ask();
    },
    { signal },
  );
  return update;
}
