/** The service worker, which is served as /service-worker.js. */

import { answer, keepOfflinePage, takeOver } from "./offline.js";
import { openPage } from "./opening.js";
import { resubscribe } from "./resubscribing.js";
import { worker } from "./scope.js";
import { showPush } from "./showing.js";

// Otherwise a new release would wait for every tab to close.
worker.addEventListener("install", (event) =>
  event.waitUntil(Promise.all([keepOfflinePage(), worker.skipWaiting()])),
);
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", answer);
worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data?.json())));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
