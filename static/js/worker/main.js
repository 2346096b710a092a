/** The service worker, which is served as /service-worker.js. It handles no fetches. */

import { openPage } from "./opening.js";
import { resubscribe } from "./resubscribing.js";
import { worker } from "./scope.js";
import { showPush } from "./showing.js";

// Otherwise a new release would wait for every tab to close.
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data?.json())));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
