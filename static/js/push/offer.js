/** The offer of notices, for a page to show at a moment when they would help. */

import { request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { onChangeElsewhere, read, write } from "../core/storage.js";
import { HOME_SCREEN, PUSH } from "../strings/push.js";
import { el, find, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { guard } from "../ui/tap-guard.js";
import { button } from "../ui/widgets.js";
import { showHomeScreenSteps } from "./home-screen.js";
import { isSubscribed, subscribe } from "./subscription.js";
import { obstacle } from "./support.js";

const DAY_MS = 24 * 3600_000;
const NOT_NOW_DAYS = 14;

/** @param {number} days */
export const stopOffering = (days) => write("push-offer", { after: Date.now() + days * DAY_MS });

function isWelcome() {
  if (!boot.user || Date.now() < read("push-offer").after) return false;
  return obstacle() ? obstacle() === "homeScreen" : !isSubscribed();
}

/**
 * Make it once and keep it, since it shows what became of its tap.
 * @param {keyof typeof PUSH.offers} reason
 * @param {AbortSignal} [signal]
 * @returns {HTMLElement | null} Null if this device has notices, has declined them or can have none.
 */
export function pushOffer(reason, signal) {
  if (!isWelcome()) return null;
  const needsHomeScreen = obstacle() === "homeScreen";
  const words = PUSH.offers[reason] + (needsHomeScreen ? HOME_SCREEN.needed : "");
  const line = el("span", { "aria-live": "polite" }, words);
  const choices = el(
    "div",
    { class: "push-choices" },
    needsHomeScreen ? button(HOME_SCREEN.show, showHomeScreenSteps) : button(PUSH.accept, accept),
    button(PUSH.notNow, decline, "quiet"),
  );
  const offer = el(
    "div",
    { class: "push-offer", "data-push-offer": reason },
    el("p", {}, icon("bell"), line),
    choices,
  );

  async function accept() {
    const failure = await subscribe();
    if (failure) stopOffering(NOT_NOW_DAYS);
    // The player may have turned this kind off on another device.
    else
      await request("PUT /api/push/kinds/{kind}", { path: { kind: reason }, body: { on: true } });
    // It keeps its size, so that nothing moves under the finger.
    offer.style.minHeight = `${offer.offsetHeight}px`;
    choices.remove();
    setText(line, failure || PUSH.accepted);
  }

  function decline() {
    stopOffering(NOT_NOW_DAYS);
    guard(find("#main"));
    offer.hidden = true;
  }

  const hideIfAnswered = () => {
    offer.hidden ||= !isWelcome();
  };
  for (const key of ["push", "push-offer"]) onChangeElsewhere(key, hideIfAnswered, signal);
  guard(offer);
  return offer;
}
