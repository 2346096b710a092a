import { el, find } from "./dom.js";

/**
 * Shows a passing message. On the table it appears where it covers no control.
 * @param {string} message
 * @param {{action?: {label: string, run: () => void}, ms?: number}} [options]
 * @returns {() => void} Removes it early.
 */
export function toast(message, { action, ms = action ? 12000 : 3500 } = {}) {
  const dismiss = () => element.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const element = el(
    "div",
    { class: "toast" },
    el("span", {}, message),
    action && el("button", { type: "button", class: "button primary", onclick: act }, action.label),
  );
  find("#toasts").append(element);
  setTimeout(dismiss, ms);
  return dismiss;
}
