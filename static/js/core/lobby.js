/** Who is waiting in the queue for a random match. */

import { COMMON } from "../strings/common.js";
import { request } from "./api.js";
import { boot, rulesetOf } from "./boot.js";

const POLL_MS = 10000;
/** A server that is too busy to answer is left alone for this many polls. */
const POLLS_SKIPPED_WHEN_BUSY = 5;

/**
 * Reports the players waiting, by ruleset, while the page is in view. A failure reports nobody.
 * @param {(waiting: Record<string, number>) => void} report
 * @param {() => boolean} [isWanted]
 */
export function watchLobby(report, isWanted = () => true) {
  if (!boot.sign_in) return;
  let toSkip = 0;
  const poll = async () => {
    if (document.hidden || !isWanted() || toSkip-- > 0) return;
    const lobby = await request("GET /api/lobby", { retry: false }).catch(({ code }) => {
      if (code === "busy") toSkip = POLLS_SKIPPED_WHEN_BUSY;
      return null;
    });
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
