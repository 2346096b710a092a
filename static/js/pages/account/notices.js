/** The switches for notices: one for this device, and one for each kind. */

import { messageOf, request } from "../../core/api.js";
import { onChangeElsewhere } from "../../core/storage.js";
import { showHomeScreenSteps } from "../../push/home-screen.js";
import { stopOffering } from "../../push/offer.js";
import {
  checkSubscription,
  isSubscribed,
  subscribe,
  unsubscribe,
} from "../../push/subscription.js";
import { obstacle } from "../../push/support.js";
import { PUSH } from "../../strings/push.js";
import { find, setText } from "../../ui/dom.js";
import { toast } from "../../ui/overlays.js";

/** @typedef {keyof typeof PUSH.offers} Kind */

const TURNED_OFF_DAYS = 365;

const device = /** @type {HTMLInputElement} */ (find("#push-device"));
const note = find("#push-note");
let isWorking = false;

/** @param {string} words */
function say(words) {
  setText(note, words);
  note.hidden = !words;
}

/**
 * The switch moves only when the server has answered.
 * @param {() => Promise<boolean>} task Gives whether notices are now on.
 */
async function settle(task) {
  if (isWorking) return;
  isWorking = true;
  device.setAttribute("aria-busy", "true");
  say("");
  try {
    device.checked = await task();
  } catch (error) {
    say(messageOf(error));
  }
  const hindrance = obstacle();
  if (hindrance) say(PUSH.obstacles[hindrance]);
  find("#push-steps").hidden = hindrance !== "homeScreen";
  device.disabled = Boolean(hindrance);
  device.removeAttribute("aria-busy");
  isWorking = false;
}

async function turnOn() {
  const failure = await subscribe();
  say(failure);
  return !failure;
}

async function turnOff() {
  await unsubscribe();
  stopOffering(TURNED_OFF_DAYS);
  return false;
}

const look = () => settle(async () => !obstacle() && checkSubscription());

/** @param {HTMLInputElement} input */
async function saveKind(input) {
  const [kind, on] = [/** @type {Kind} */ (input.name), input.checked];
  try {
    await request("PUT /api/push/kinds/{kind}", { path: { kind }, body: { on }, retry: true });
  } catch (error) {
    input.checked = !on;
    toast(messageOf(error));
  }
}

async function showKinds() {
  const kinds = find("#push-kinds");
  const { muted } = await request("GET /api/push/kinds");
  let saved = Promise.resolve();
  for (const input of kinds.querySelectorAll("input")) {
    input.checked = !muted.includes(/** @type {Kind} */ (input.name));
    // One after another, so that the last tap is what the server keeps.
    input.onchange = () => {
      saved = saved.then(() => saveKind(input));
    };
  }
  kinds.removeAttribute("disabled");
}

export function handleNotices() {
  device.onclick = (click) => {
    click.preventDefault();
    settle(device.checked ? turnOn : turnOff);
  };
  find("#push-steps").onclick = showHomeScreenSteps;
  // The player may be back from the browser's settings.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  onChangeElsewhere("push", () => obstacle() || device.checked === isSubscribed() || look());
  look();
  showKinds().catch((error) => toast(messageOf(error)));
}
