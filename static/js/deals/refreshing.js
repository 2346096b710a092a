/** Keeps a page of results true while it stays open, is hidden, or is returned to. */

import { fill, find } from "../ui/dom.js";
import { failure } from "../ui/widgets.js";

/**
 * Runs `show` now and again. A failure replaces `#loading` until something has been shown.
 * @param {() => Promise<void>} show
 * @param {number} everyMs
 * @returns {() => Promise<void>} Runs it at once.
 */
export function keepShowing(show, everyMs) {
  const loading = find("#loading");
  let latest = Promise.resolve();
  const attempt = async () => {
    try {
      await show();
      loading.hidden = true;
    } catch (error) {
      fill(loading, failure(error, refresh));
    }
  };
  // One after another, so that a slow answer never replaces a later one.
  const refresh = () => {
    latest = latest.then(attempt);
    return latest;
  };
  const whileInView = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", whileInView);
  setInterval(whileInView, everyMs);
  refresh();
  return refresh;
}
