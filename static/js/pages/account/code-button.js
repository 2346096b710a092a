/** The button that makes a transfer code, on the pages that show one to a nickname account. */

import { boot } from "../../core/boot.js";
import { makeTransferCode } from "../../session/transfer-code.js";
import { TRANSFER } from "../../strings/transfer.js";
import { setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";

const button = document.getElementById("make-code");

/** Makes a code, and brings the page's words in line. */
export async function makeCode() {
  await makeTransferCode();
  if (!button || !boot.user?.has_transfer_code) return;
  setText(button, TRANSFER.remake);
  button.classList.remove("primary");
  document.getElementById("no-code")?.remove();
}

export const handleCodeButton = () => button?.addEventListener("click", oneAtATime(makeCode));
