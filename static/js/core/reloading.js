/** Reloading a page from before a deploy, when it needs that, without losing what it holds. */

import { boot } from "./boot.js";

const CHECK_MS = 100;
const TAP_COUNTS_FOR_MS = 5000;
/** During a deploy, the reload may reach an old server again. */
const SECOND_TRY_AFTER_MS = 3000;
const TEXT_FIELDS = "textarea, input:not([type]), input[type=text], input[type=search]";

/** @typedef {{typed: string[][], opener?: string}} Left What a page leaves for its reloaded self. */

let wasReloaded = false;
let writes = 0;
let outdated = false;
let reloading = false;
let lastOpener = { selector: "", at: 0 };

export const isOutdated = () => outdated;

/** @param {string | null} build The server's, from a reply. */
export function noteBuild(build) {
  if (build) outdated = build !== boot.build;
}

/**
 * Keeps the page until a write is answered, so that no move is lost.
 * @template T
 * @param {Promise<T>} reply
 */
export function stayFor(reply) {
  writes++;
  return reply.finally(() => writes--);
}

export const isWriting = () => writes > 0;

/** @type {(within: string) => HTMLInputElement[]} */
const textFields = (within) =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll(`${within} :is(${TEXT_FIELDS})`),
  ]);

/** It waits for any write, and for a dialog that is being filled in. */
export function reloadWhenIdle() {
  if (reloading) return;
  reloading = true;
  const timer = setInterval(() => {
    const tooSoon = wasReloaded && performance.now() < SECOND_TRY_AFTER_MS;
    if (writes || tooSoon || textFields("dialog[open]").length) return;
    clearInterval(timer);
    const typed = textFields("main")
      .filter(({ name, value, defaultValue }) => name && value !== defaultValue)
      .map(({ name, value }) => [name, value]);
    const opener = performance.now() - lastOpener.at < TAP_COUNTS_FOR_MS && lastOpener.selector;
    history.replaceState({ ...history.state, beforeReload: { typed, opener } }, "");
    location.reload();
  }, CHECK_MS);
}

/** Only a tap that opens a dialog is made again, since that changes nothing. @param {Event} click */
function noteOpener({ target }) {
  const button = target instanceof Element && target.closest("[aria-haspopup=dialog]");
  const name = button && ["id", "data-player"].find((each) => button.hasAttribute(each));
  const selector = name ? `[${name}="${CSS.escape(button.getAttribute(name) ?? "")}"]` : "";
  lastOpener = { selector, at: performance.now() };
}

/** @param {Left} before */
function takeUp({ typed, opener }) {
  history.replaceState({ ...history.state, beforeReload: undefined }, "");
  const values = Object.fromEntries(typed);
  for (const field of textFields("main")) field.value = values[field.name] ?? field.value;
  if (!opener) return;
  const timer = setInterval(() => {
    const button = document.querySelector(`${opener}:not([aria-disabled=true])`);
    if (button || performance.now() > TAP_COUNTS_FOR_MS) clearInterval(timer);
    if (button instanceof HTMLElement) button.click();
  }, CHECK_MS);
}

/** The server answers a request for an outdated script with one that sends this event. */
export function followDeploys() {
  addEventListener("outdated", (event) => {
    event.preventDefault();
    reloadWhenIdle();
  });
  addEventListener("click", noteOpener, true);
  const left = history.state?.beforeReload;
  wasReloaded = Boolean(left);
  if (left) addEventListener("load", () => takeUp(left));
}
