/** The server's time. It alone decides what is over or due, since a device's clock may be wrong. */

import { boot, isFromHistory } from "./boot.js";
import { read, write } from "./storage.js";

const KEY = "clock";
const NOTICEABLE_MS = 10_000;

const rememberedOffset = () => Number(read(KEY).offset) || 0;

let offset = rememberedOffset();

/** In Unix milliseconds. */
export const serverNow = () => Date.now() + offset;

/** @param {number} now The server's time, from a page, reply or message that has just arrived. */
export function setServerTime(now) {
  offset = now - Date.now();
}

// A page from the browser's cache embeds an old time, and goes by the last fresh page instead.
if (!isFromHistory() && !boot.offline) {
  setServerTime(boot.now);
  if (Math.abs(offset - rememberedOffset()) > NOTICEABLE_MS) write(KEY, { offset });
}
