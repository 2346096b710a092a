/** Signing out, which can cost a nickname account its only way back in. */

import { boot } from "../../core/boot.js";
import { ACCOUNT } from "../../strings/account.js";
import { TRANSFER } from "../../strings/transfer.js";
import { el, find } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { confirmDialog, openDialog } from "../../ui/overlays.js";
import { button } from "../../ui/widgets.js";
import { makeCode } from "./code-button.js";

/** @returns {Promise<boolean>} Whether to sign out. */
async function offerCodeFirst() {
  const { title, withCode, withoutCode, confirm } = TRANSFER.signingOut;
  const hasCode = boot.user?.has_transfer_code;
  const make = () => dialog.close("code");
  const dialog = openDialog(
    title,
    el("p", {}, hasCode ? withCode : withoutCode),
    hasCode ? button(TRANSFER.remake, make) : button(TRANSFER.make, make, "primary"),
    button(confirm, () => dialog.close("yes"), "danger"),
  );
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (dialog.returnValue !== "code") return dialog.returnValue === "yes";
  await makeCode();
  return offerCodeFirst();
}

/** @type {(selector: string, ask: () => Promise<boolean>) => void} */
function askBeforePosting(selector, ask) {
  const form = /** @type {HTMLFormElement} */ (find(selector));
  onSubmit(form, async () => (await ask()) && form.submit());
}

export function handleSigningOut() {
  const isAtStake = boot.user?.nickname_only;
  const question = isAtStake ? { ...ACCOUNT.everywhereForGood, danger: true } : ACCOUNT.everywhere;
  askBeforePosting("#everywhere", () => confirmDialog(question));
  if (isAtStake) askBeforePosting("#here", offerCodeFirst);
}
