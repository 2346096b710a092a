/** The form that opens a room, on the rooms page and in an invitation to a friend. */

import { post } from "../lib/api.js";
import { onSubmit } from "../lib/forms.js";
import { setPreference } from "../lib/preferences.js";

/**
 * @param {HTMLElement} form
 * @param {{ruleset: string, invite?: string}} terms The ruleset to offer first, and for whom.
 * @param {() => unknown} opened
 */
export function handleRoomForm(form, { ruleset: first, invite }, opened) {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === "ruleset") radio.checked = radio.value === first;
  }
  onSubmit(form, async ({ ruleset, clock }) => {
    await post("/api/rooms", { ruleset, clock, invite });
    setPreference("ruleset", ruleset);
    await opened();
  });
}
