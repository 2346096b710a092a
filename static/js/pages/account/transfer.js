/** The page /transfer. A code that comes in a link signs nobody in until its reader agrees. */

import { messageOf, request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { TRANSFER } from "../../strings/transfer.js";
import { find, setText } from "../../ui/dom.js";
import { postOnce } from "../../ui/forms.js";
import { nameText, setSentence } from "../../ui/names.js";
import { guard } from "../../ui/tap-guard.js";
import { handleCodeButton } from "./code-button.js";
import { forgetOnLeaving } from "./code-field.js";

const form = find("#by-code");
const field = /** @type {HTMLInputElement} */ (find("[name=code]", form));
const lead = find("#lead");

/** @param {import("@yachtclub/types").Person} owner */
function ask({ id, name }) {
  const isOwn = id === boot.user?.id;
  nameText(name);
  setSentence(lead, isOwn ? TRANSFER.already(name) : TRANSFER.question(name));
  lead.classList.remove("muted");
  setText(find("button", form), TRANSFER.accept);
  setText(find("#where"), TRANSFER.ownOnly);
  find(".field", form).hidden = true;
  form.hidden = find("#where").hidden = isOwn;
  if (isOwn) find("#replaced").hidden = true;
  guard(form);
}

/** @param {string} code */
async function follow(code) {
  // The next person at this device must not find it in the history.
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const usual = lead.textContent;
  field.value = code;
  form.hidden = true;
  setText(lead, TRANSFER.checking);
  try {
    ask(await request("POST /api/transfer-codes/owner", { body: { code }, retry: true }));
  } catch (error) {
    setText(lead, usual);
    setText(find("#code-error"), messageOf(error));
    form.hidden = false;
  }
}

postOnce(form);
forgetOnLeaving(field);
handleCodeButton();
if (location.hash) follow(location.hash.slice(1));
// Opening a code's link in this very tab loads no page.
addEventListener("hashchange", () => location.reload());
