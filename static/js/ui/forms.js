/** Forms and buttons that act once, however they are tapped or typed into. */

import { messageOf } from "../core/api.js";
import { toast } from "./overlays.js";

/** Safari ends the composition before its Enter arrives, and marks that Enter only by this code. */
const IME_KEY_CODE = 229;
/** A page is not told when its post fails or is stopped. */
const REPOST_AFTER_MS = 10_000;

/**
 * Wraps `task` so that a call is ignored while an earlier one runs, and a failure is shown.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} task
 * @param {(message: string) => void} [showError]
 * @returns {(...args: Arguments) => Promise<void>}
 */
export function oneAtATime(task, showError = toast) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await task(...args);
    } catch (error) {
      showError(messageOf(error));
    } finally {
      running = false;
    }
  };
}

/**
 * Stops the Enter that ends an IME conversion from submitting `form`.
 * @param {HTMLElement} form
 */
export function ignoreImeEnter(form) {
  let converting = false;
  form.addEventListener("keydown", (event) => {
    converting = event.isComposing || event.keyCode === IME_KEY_CODE;
    // The submission that a key causes follows it within the same task.
    setTimeout(() => {
      converting = false;
    });
  });
  form.addEventListener(
    "submit",
    (event) => {
      if (!converting) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/**
 * For a form that the browser posts. A second post could overtake the first one's cookie, and make
 * a second account.
 * @param {HTMLElement} form
 */
export function postOnce(form) {
  let postedAt = -Infinity;
  ignoreImeEnter(form);
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - postedAt < REPOST_AFTER_MS) event.preventDefault();
    else postedAt = event.timeStamp;
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) postedAt = -Infinity;
  });
}

/**
 * Handles a form in script. A failure goes into its `.form-error`, or else into a toast.
 * @param {HTMLElement} form
 * @param {(fields: Record<string, string>) => unknown} submit
 */
export function onSubmit(form, submit) {
  const errorLine = form.querySelector(".form-error");
  const run = oneAtATime(submit, (message) =>
    errorLine ? errorLine.replaceChildren(message) : toast(message),
  );
  ignoreImeEnter(form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    errorLine?.replaceChildren();
    const fields = new FormData(/** @type {HTMLFormElement} */ (form));
    run(Object.fromEntries([...fields].map(([name, value]) => [name, String(value)])));
  });
}
