/**
 * This device's subscription. A tap gives consent for one sign-in, and for as long as that lasts the
 * browser's side and the server's are kept in line without asking again.
 */

import { ApiError, request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { registerWorker } from "../core/service-worker.js";
import { read, remove, write } from "../core/storage.js";
import { PUSH } from "../strings/push.js";
import { attendToNotices, closeNotices } from "./notices.js";

const CHECK_EVERY_MS = 24 * 3600_000;

const isAllowed = () => Notification.permission === "granted";
const hasConsent = () => read("push").session === boot.session;

/** As far as is known without asking the server. */
export const isSubscribed = () => hasConsent() && isAllowed();

async function browsersSubscription() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

/**
 * Two tabs that renewed at once would each undo the other's work.
 * @template T
 * @param {() => Promise<T>} task
 */
const inTurn = (task) => navigator.locks.request("push", task);

/** @param {string[]} endpoints */
async function dropOnServer(endpoints) {
  for (const endpoint of endpoints)
    await request("DELETE /api/push/subscriptions", { body: { endpoint }, retry: true });
}

/**
 * Always at a new address: the old one may be dead, or hold pushes for the last player.
 * @param {string} key
 */
async function subscribeAnew(key) {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint = "", keys: { p256dh, auth } = {} } = made.toJSON();
  const body = { endpoint, keys: { p256dh, auth } };
  await request("POST /api/push/subscriptions", { body, retry: true });
  return endpoint;
}

/**
 * The sign-in is the server's word, since this tab may have been drawn for an earlier one.
 * @param {import("@yachtclub/types").Reply<"GET /api/push/device">} known
 */
async function bringIntoLine({ session, key, endpoints }) {
  const held = (await browsersSubscription())?.endpoint;
  const isGood = held && endpoints.includes(held) && read("push").key === key;
  const endpoint = isGood ? held : await subscribeAnew(key);
  write("push", { session, key, endpoint, checkedAt: Date.now() });
  attendToNotices();
  await dropOnServer(endpoints.filter((each) => each !== endpoint));
}

/** Ends the browser's side, so that nothing which is still on its way is shown. */
export async function endHere() {
  await closeNotices();
  await (await browsersSubscription())?.unsubscribe();
  remove("push");
}

/**
 * Call it before anything is awaited in a tap, or Safari will not ask.
 * @returns {Promise<string>} Why it failed, or "". A failed request is thrown.
 */
export async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted") return PUSH.notAllowed;
  try {
    await inTurn(async () => bringIntoLine(await request("GET /api/push/device")));
    return "";
  } catch (error) {
    if (error instanceof ApiError) throw error;
    return PUSH.failed;
  }
}

export const unsubscribe = () =>
  inTurn(async () => {
    await dropOnServer((await request("GET /api/push/device")).endpoints);
    await endHere();
  });

/** Asks the server and mends what differs. Gives whether pushes now reach this device. */
export const checkSubscription = () =>
  inTurn(async () => {
    const known = await request("GET /api/push/device");
    if (!hasConsent() && !known.endpoints.length) return false;
    try {
      if (isAllowed()) return await bringIntoLine(known).then(() => true);
    } catch (error) {
      // Otherwise the browser will not subscribe, and it takes a new tap to try again.
      if (error instanceof ApiError) throw error;
    }
    await dropOnServer(known.endpoints);
    await endHere();
    return false;
  });

/** For each page of a device that has subscribed. It asks the server once a day, or on a change. */
export async function keepSubscription() {
  if (!hasConsent()) return inTurn(async () => hasConsent() || endHere());
  // The sign-in has ended from elsewhere, or the database is down and it will be back.
  if (!boot.user) return closeNotices();
  attendToNotices();
  const { endpoint, checkedAt } = read("push");
  const isRecent = Math.abs(Date.now() - checkedAt) < CHECK_EVERY_MS;
  const isSame = isAllowed() && (await browsersSubscription())?.endpoint === endpoint;
  if (!(isRecent && isSame)) await checkSubscription();
}
