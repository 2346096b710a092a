/** Who is waiting in the queue for a random match. */

import { COMMON } from "../strings/common.js";
import { request } from "./api.js";
import { boot, rulesetOf } from "./boot.js";

const POLL_MS = 10000;

/**
 * Reports the players waiting, by ruleset, while the page is in view. A failure reports nobody.
 * @param {(waiting: Record<string, number>) => void} report
 */
export function watchLobby(report) {
  if (!boot.sign_in) return;
  const poll = async () => {
    if (document.hidden) return;
    const lobby = await request("GET /api/lobby", { retry: false }).catch(() => null);
    report(lobby?.waiting ?? {});
  };
  document.addEventListener("visibilitychange", poll);
  setInterval(poll, POLL_MS);
  poll();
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
