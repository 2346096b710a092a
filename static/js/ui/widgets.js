/** Buttons, links and failure cards for pages that draw fetched data, and a way to redraw them. */

import { ApiError, messageOf } from "../core/api.js";
import { poll } from "../core/timers.js";
import { COMMON } from "../strings/common.js";
import { LINKS, NOTICES } from "../strings/session.js";
import { el, fill, find } from "./dom.js";
import { oneAtATime } from "./forms.js";
import { icon } from "./icons.js";
import { guard } from "./tap-guard.js";

/** @import {Child} from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * A button that acts once at a time, and shows a failure as a toast.
 * @param {Child | Child[]} label
 * @param {() => unknown} run
 * @param {string} [look] Classes beside `button`.
 */
export function button(label, run, look = "") {
  return el("button", { type: "button", class: `button ${look}`, onclick: oneAtATime(run) }, label);
}

/**
 * @param {Child | Child[]} label
 * @param {string} href
 * @param {string} [look]
 */
export const link = (label, href, look = "") => el("a", { class: `button ${look}`, href }, label);

/**
 * A card that leads to a game. A page that uses it links css/components/modes.css.
 * @param {{href: string | null} & Record<string, unknown>} attributes Without `href` it is greyed.
 * @param {string} picture An icon's name.
 * @param {...Child} lines
 */
export function modeCard(attributes, picture, ...lines) {
  const { href } = attributes;
  return el(
    href ? "a" : "div",
    { class: href ? "mode" : "mode unavailable", ...attributes },
    el("span", { class: "mode-icon" }, icon(picture)),
    el("span", { class: "mode-text" }, lines),
    href && icon("right"),
  );
}

export function signInLink(look = "primary") {
  const next = location.pathname + location.search;
  return link(LINKS.signIn, `/signin?${new URLSearchParams({ next })}`, look);
}

/**
 * What stands in for something that could not be loaded.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failure(error, retry) {
  const signedOut = error instanceof ApiError && error.status === 401;
  return el(
    "div",
    { class: "card empty stack", role: "alert" },
    el("p", {}, signedOut ? NOTICES.signedOut : messageOf(error)),
    el("p", {}, signedOut ? signInLink() : button(COMMON.retry, retry, "primary")),
  );
}

/**
 * Runs `show` now and again. A failure replaces `#loading` until something has been shown.
 * @param {() => Promise<void>} show
 * @param {number} everyMs
 * @returns {() => Promise<void>} Runs it at once.
 */
export function keepShowing(show, everyMs) {
  const loading = find("#loading");
  const refresh = poll(async () => {
    try {
      await show();
      loading.hidden = true;
    } catch (error) {
      fill(loading, failure(error, refresh));
    }
  }, everyMs);
  queueMicrotask(refresh);
  return refresh;
}

/**
 * Redraws only when `data` has changed, so that a poll takes no tap or focus away.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child | Child[]} draw
 */
export function redraw(element, data, draw) {
  const state = JSON.stringify(data);
  if (drawn.get(element) === state) return;
  // Any button, here or further down, may be about to move under the second tap of a double tap.
  if (drawn.has(element)) queueMicrotask(() => guard(find("#main")));
  drawn.set(element, state);
  const identify = (/** @type {Element} */ control) =>
    `${control.closest("[data-key]")?.getAttribute("data-key")} ${control.textContent}`;
  const active = document.activeElement;
  const focused = active && element.contains(active) && identify(active);
  fill(element, draw());
  if (!focused) return;
  const controls = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button")]);
  element.tabIndex = -1;
  (controls.find((control) => identify(control) === focused) ?? element).focus({
    preventScroll: true,
  });
}
