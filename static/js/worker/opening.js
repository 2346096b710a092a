/** Opens a tapped notice's page. The other side of the messages is push/notices.js. */

import { worker } from "./scope.js";

/** A browser lets a worker open a window only for a moment after the tap. */
const ANSWER_WITHIN_MS = 500;

/**
 * Only the page knows: `tab.url` need not follow the history API. A silent one is left alone.
 * @param {WindowClient} tab
 * @returns {Promise<{tab: WindowClient, path?: string, isBusy: boolean}>}
 */
function ask(tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage({ type: "where" }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve({ ...data, tab });
    setTimeout(() => resolve({ tab, isBusy: true }), ANSWER_WITHIN_MS);
  });
}

/** @param {string} path */
export async function openPage(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const answers = await Promise.all(tabs.map(ask));
  const chosen = answers.find((each) => each.path === path) ?? answers.find((each) => !each.isBusy);
  const focused = await chosen?.tab.focus().catch(() => null);
  if (!focused) await worker.clients.openWindow(path);
  else if (chosen?.path !== path) focused.postMessage({ type: "open", path });
}
