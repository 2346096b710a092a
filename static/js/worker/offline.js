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
/** A form's post, a sign-in or a download may take long, and must not be given up half way. */
const MAY_TAKE_LONG = /^\/(auth|api)\//;
/** A page asks this, and reloads if it is answered. A slow page must then be waited for. */
const PROBE = "/api/session";
const RELOADS_WITHIN_MS = 1000;
const SLOW_PAGE_MS = 20_000;

let probedAt = -Infinity;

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

/** Damaged storage must not take the site down with it. @param {string} path */
const kept = (path) =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** A proxy answers in the place of a server that is down. @param {Response} reply */
const isOurs = (reply) => reply.status < 502 || reply.headers.has("Yacht-Build");

/** @param {Request} request */
async function probe(request) {
  const reply = await fetch(request);
  if (isOurs(reply)) probedAt = performance.now();
  return reply;
}

/** @type {(url: URL) => number} */
function patienceFor({ search }) {
  // The page before has waited already.
  if (search === "?offline") return 0;
  return performance.now() - probedAt < RELOADS_WITHIN_MS ? SLOW_PAGE_MS : SILENCE_MS;
}

/** @type {(event: FetchEvent, url: URL) => Promise<Response>} */
async function pageFor({ request, preloadResponse }, url) {
  /** @type {Promise<Response>} */
  const answer = Promise.resolve(preloadResponse).then((early) => early ?? fetch(request));
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => {
    if (request.method === "GET" && !MAY_TAKE_LONG.test(url.pathname))
      setTimeout(() => resolve(null), patienceFor(url));
  });
  const page = await Promise.race([answer, silence]).catch(() => null);
  return page && isOurs(page) ? page : ((await kept(PAGE)) ?? answer);
}

/** @param {FetchEvent} event */
export function answer(event) {
  const { request } = event;
  const url = new URL(request.url);
  if (request.mode === "navigate") event.respondWith(pageFor(event, url));
  else if (url.pathname === PROBE) event.respondWith(probe(request));
  else if (url.pathname.startsWith(`/static/${BUILD}/`))
    event.respondWith(kept(url.pathname).then((file) => file ?? fetch(request)));
}
