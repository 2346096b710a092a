/** Timers that end with a screen, and the one way in which a page polls. */

/**
 * @param {() => unknown} run
 * @param {number} ms
 * @param {AbortSignal} [signal]
 */
export function later(run, ms, signal) {
  if (signal?.aborted) return;
  const cancel = () => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal?.removeEventListener("abort", cancel);
    run();
  }, ms);
  signal?.addEventListener("abort", cancel, { once: true });
}

/** @type {typeof later} */
export function every(run, ms, signal) {
  if (signal?.aborted) return;
  const timer = setInterval(run, ms);
  signal?.addEventListener("abort", () => clearInterval(timer), { once: true });
}

/**
 * Wraps `task` so that runs never overlap, and calls made during one cause a single run after it.
 * @param {() => Promise<void>} task
 */
export function coalesced(task) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  const run = async () => {
    try {
      while (again) {
        again = false;
        await task();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    again = true;
    running ??= run();
    return running;
  };
}

/**
 * Runs `task` at intervals while the page is in view, and when it comes back into view.
 * @param {() => Promise<void>} task
 * @param {number} everyMs
 * @param {AbortSignal} [signal]
 * @returns {() => Promise<void>} Runs it at once. Runs never overlap.
 */
export function poll(task, everyMs, signal) {
  const run = coalesced(task);
  const whileInView = () => document.hidden || run();
  document.addEventListener("visibilitychange", whileInView, { signal });
  every(whileInView, everyMs, signal);
  return run;
}
