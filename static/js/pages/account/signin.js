/** The ways into an account work without script; this adds copying, and care for taps and IME input. */

import { postOnce } from "../../ui/forms.js";
import { copyText } from "../../ui/share.js";
import { forgetOnLeaving } from "./code-field.js";

for (const form of document.forms) if (form.hasAttribute("data-once")) postOnce(form);

const codeField = document.querySelector("[name=code]");
if (codeField instanceof HTMLInputElement) forgetOnLeaving(codeField);

const copyButton = document.querySelector("[data-copy]");
copyButton?.addEventListener("click", () => copyText(copyButton.getAttribute("data-copy") ?? ""));
