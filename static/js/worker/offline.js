/**
 * Keeps one page, which names no player, and the files that it names. Pages always come from the
 * server if it answers, so no release is held back and no player's page is ever kept.
 */

import { worker } from "./scope.js";

const BUILD = new URL(worker.location.href).searchParams.get("build") ?? "";
const CACHES = "offline-";
const CACHE = CACHES + BUILD;
const PAGE = "/offline";
const SILENCE_MS = 3500;
/** A sign-in or a download may take long, and must not be given up half way. */
const MAY_TAKE_LONG = /^\/(auth|api)\//;

/** During a deploy, a server of another build may answer. The next page then tries again. */
export async function keepOfflinePage() {
  const page = await fetch(PAGE, { credentials: "omit" });
  if (!page.ok || page.headers.get("Yacht-Build") !== BUILD) throw new Error("Another build.");
  const named = (await page.clone().text()).matchAll(/(?:href|src)="(\/static\/[^"#]+)/g);
  const cache = await caches.open(CACHE);
  // One at a time, so that whatever the player is loading comes first.
  for (const path of new Set([...named].map((found) => found[1]))) {
    const file = await fetch(path, { priority: "low" });
    if (!file.headers.get("Cache-Control")?.includes("immutable"))
      throw new Error("Another build.");
    await cache.put(path, file);
  }
  await cache.put(PAGE, page);
}

export async function takeOver() {
  await worker.registration.navigationPreload?.enable();
  for (const name of await caches.keys())
    if (name.startsWith(CACHES) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function pageFor({ request, preloadResponse }, path) {
  /** @type {Promise<Response>} */
  const answer = Promise.resolve(preloadResponse).then((early) => early ?? fetch(request));
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => {
    if (!MAY_TAKE_LONG.test(path)) setTimeout(() => resolve(null), SILENCE_MS);
  });
  const page = await Promise.race([answer, silence]).catch(() => null);
  // A proxy answers so in the place of a server that is down.
  const isOurs = page && (page.status < 502 || page.headers.has("Yacht-Build"));
  return isOurs ? page : ((await kept(PAGE)) ?? answer);
}

/** @param {FetchEvent} event */
export function answer(event) {
  const { request } = event;
  const { pathname: path } = new URL(request.url);
  if (request.mode === "navigate") event.respondWith(pageFor(event, path));
  else if (path.startsWith(`/static/${BUILD}/`))
    event.respondWith(kept(path).then((file) => file ?? fetch(request)));
}
