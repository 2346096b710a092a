/** Who is waiting in the queue for a random match. */

import { COMMON } from "../strings/common.js";
import { request } from "./api.js";
import { boot, rulesetOf } from "./boot.js";
import { onResync, onState, send, subscribe } from "./socket.js";
import { poll } from "./timers.js";

const POLL_MS = 10000;
/** A server that is too busy to answer is left alone for this many polls. */
const POLLS_SKIPPED_WHEN_BUSY = 5;

/** @typedef {(waiting: Record<string, number>) => void} Report */

/**
 * Reports the players waiting, by ruleset. A failure reports nobody, and a limited account, which
 * could not join them, is told nothing.
 * @param {Report} report
 * @param {AbortSignal} [signal]
 */
export function watchWaiting(report, signal) {
  if (boot.user?.limited) return;
  if (boot.user) followBySocket(report, signal);
  else if (boot.sign_in) pollAsGuest(report, signal);
}

/** @type {typeof watchWaiting} */
function followBySocket(report, signal) {
  const ask = (on = true) => send({ type: "count_waiting", on }, () => {});
  subscribe("waiting", ({ waiting }) => report(waiting), signal);
  onState((state) => state === "open" || report({}), signal);
  onResync(ask, signal);
  signal?.addEventListener("abort", () => ask(false), { once: true });
}

/** @type {typeof watchWaiting} */
function pollAsGuest(report, signal) {
  let toSkip = 0;
  const ask = async () => {
    if (toSkip-- > 0) return;
    const reply = await request("GET /api/lobby", { retry: false }).catch(({ code }) => {
      if (code === "busy") toSkip = POLLS_SKIPPED_WHEN_BUSY;
      return null;
    });
    report(reply?.waiting ?? {});
  };
  poll(ask, POLL_MS, signal)();
}

/**
 * The words and the link for joining whoever waits; null if nobody does.
 * @param {Record<string, number>} waiting
 * @param {string} [preferred] A ruleset that goes first if anyone waits for it.
 */
export function busiest(waiting, preferred = "") {
  const ruleset = [preferred, ...Object.keys(waiting)].find((id) => waiting[id]);
  if (!ruleset) return null;
  const text = COMMON.waiting(rulesetOf(ruleset).name, waiting[ruleset]);
  return { text, href: `/match?ruleset=${ruleset}` };
}
