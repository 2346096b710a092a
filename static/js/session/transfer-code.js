/** Making a nickname account's transfer code, and showing it for the only time. */

import { request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { TRANSFER } from "../strings/transfer.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmDialog, openDialog } from "../ui/overlays.js";
import { copyText } from "../ui/share.js";
import { button, link } from "../ui/widgets.js";

/** @param {import("@yachtclub/types").Reply<"POST /api/me/transfer-code">} made */
function show({ code, link: address, qr }) {
  const groups = code.split(/(?=-)/).map((group) => el("span", {}, group));
  // A toast would be behind the dialog.
  const copy = button([icon("copy"), TRANSFER.copy], () =>
    copyText(code, () => fill(copy, icon("check"), TRANSFER.copied)),
  );
  const picture = { src: qr, alt: TRANSFER.qrPicture, width: 164, height: 164 };
  const dialog = openDialog(
    TRANSFER.title,
    el("p", {}, TRANSFER.keep),
    el("p", { class: "transfer-code", translate: "no" }, groups),
    copy,
    boot.in_line && link([icon("globe"), TRANSFER.toBrowser], address),
    el("p", { class: "notice" }, TRANSFER.secret),
    el("img", { class: "transfer-qr", ...picture }),
    el("p", { class: "small muted" }, TRANSFER.use),
  );
  dialog.classList.add("transfer-dialog");
  return dialog;
}

/** Resolves once the player has closed the code, or has kept their old one. */
export async function makeTransferCode() {
  // Another tab or device may have made one since this page was drawn.
  boot.user = await request("GET /api/me");
  if (boot.user.has_transfer_code && !(await confirmDialog(TRANSFER.replacing))) return;
  const dialog = show(await request("POST /api/me/transfer-code"));
  boot.user.has_transfer_code = true;
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
}
