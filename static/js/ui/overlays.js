/** Modal dialogs and toasts. The browser's own <dialog> traps the focus and gives it back. */

import { COMMON } from "../strings/common.js";
import { el, find } from "./dom.js";
import { icon } from "./icons.js";
import { withNames } from "./names.js";
import { GUARD_MS, guard, guardArrivals } from "./tap-guard.js";

guardArrivals(find("#toasts"));

/**
 * A drag that begins or ends inside the dialog, as when selecting text, also clicks its backdrop.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdropTap(dialog) {
  const openedAt = performance.now();
  const isOutside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => {
    // The second tap of the double tap that opened the dialog lands on its backdrop.
    const isSecondTap = performance.now() - openedAt <= GUARD_MS;
    if (beganOutside && isOutside(event) && !isSecondTap) dialog.close();
  });
}

/**
 * Opens a dialog that leaves the page once it is closed.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const closeButton = { type: "button", class: "icon-button", "aria-label": COMMON.close };
  const body = el("div", { class: "dialog-body stack" }, ...content);
  const dialog = el(
    "dialog",
    { class: "dialog", "aria-label": title, onclose: () => dialog.remove() },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, withNames(title)),
      el("button", { ...closeButton, "data-never-guarded": true, onclick: close }, icon("close")),
    ),
    body,
  );
  closeOnBackdropTap(dialog);
  document.body.append(dialog);
  dialog.showModal();
  guardArrivals(body);
  // The event "close" comes too late: a second tap can get in before it.
  new MutationObserver(() => guard(document.body)).observe(dialog, { attributeFilter: ["open"] });
  return dialog;
}

/**
 * Asks before something that cannot be taken back. `warning` is a cost that it has only this time.
 * @param {{title: string, message?: string, warning?: string, confirm: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, message, warning, confirm, danger = false }) {
  const cancel = {
    type: "button",
    class: "button",
    autofocus: true,
    "data-never-guarded": true,
    onclick: () => dialog.close(),
  };
  const accept = {
    type: "button",
    class: danger ? "button danger" : "button primary",
    "data-accept": true,
    onclick: () => dialog.close("yes"),
  };
  const dialog = openDialog(
    title,
    message && el("p", {}, withNames(message)),
    warning && el("p", { class: "notice" }, warning),
    el(
      "div",
      { class: "dialog-actions" },
      el("button", cancel, COMMON.cancel),
      el("button", accept, confirm),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** @typedef {[label: string, run: () => unknown]} Choice */

/**
 * Shows a message. On the table it appears where it covers no control.
 * @param {HTMLElement | string} message
 * @param {{choices?: Choice[], lasting?: boolean, onClose?: () => void}} [options] The first choice is the main one. A
 *   `lasting` toast stays until its caller removes it; any other goes with time, or with a choice.
 *   `onClose` adds a small button for closing it.
 * @returns {() => void} Removes it.
 */
export function toast(message, { choices = [], lasting = false, onClose } = {}) {
  const dismiss = () => element.remove();
  const buttons = choices.map(([label, run], place) => {
    const choose = () => {
      if (!lasting) dismiss();
      guard(document.body);
      run();
    };
    const look = place ? "button" : "button primary";
    return el("button", { type: "button", class: look, onclick: choose }, label);
  });
  const element = el(
    "div",
    { class: lasting ? "toast lasting" : "toast" },
    el("span", {}, typeof message === "string" ? withNames(message) : message),
    buttons,
    onClose &&
      el(
        "button",
        { type: "button", class: "icon-button", "aria-label": COMMON.close, onclick: onClose },
        icon("close"),
      ),
  );
  find("#toasts").append(element);
  if (!lasting) setTimeout(dismiss, choices.length ? 12000 : 3500);
  return dismiss;
}
