/** Shows a push. Browsers end a subscription whose pushes show nothing, so the server does the choosing. */

import { worker } from "./scope.js";

/** The server gives its current icon under any build's name. */
const ICON = "/static/any/icons/icon-192.png";

/** @param {string} url */
function pathOnThisSite(url) {
  const { origin, pathname } = new URL(url, location.origin);
  return origin === location.origin && !pathname.startsWith("//") ? pathname : "/";
}

/** @param {{title: string, body: string, url: string, tag?: string, badge?: number}} push */
export async function showPush({ title, body, url, tag = url, badge }) {
  // A notice takes the place of an earlier one about the same game, and is news all the same.
  const options = { body, tag, renotify: true, data: pathOnThisSite(url), icon: ICON, lang: "ja" };
  await worker.registration.showNotification(title, options);
  if (badge !== undefined) await navigator.setAppBadge?.(badge).catch(() => {});
}
