/** The box that a transfer code is typed into. */

import { isFromHistory } from "../../core/boot.js";

/**
 * Back must not show a code to the next person at this device, not even a mistyped one.
 * @param {HTMLInputElement} field
 */
export function forgetOnLeaving(field) {
  const forget = () => {
    field.value = "";
  };
  addEventListener("pagehide", forget);
  if (isFromHistory()) forget();
}
