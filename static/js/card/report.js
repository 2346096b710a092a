/** The form that reports a player, for one of a few fixed reasons. */

import { request } from "../core/api.js";
import { CARD } from "../strings/card.js";
import { COMMON } from "../strings/common.js";
import { el } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { openDialog } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";

/**
 * @param {import("@yachtclub/types").Person} person
 * @param {() => void} sent
 */
export function openReport({ id, name }, sent) {
  const reasons = Object.entries(CARD.reasons).map(([value, [label, examples]]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name: "reason", value, required: true }),
      el("b", {}, label),
      el("small", { class: "muted" }, examples),
    ),
  );
  const form = el(
    "form",
    { class: "stack" },
    el("div", { class: "report-reasons", role: "radiogroup", "aria-label": CARD.reason }, reasons),
    el("p", { class: "small muted" }, CARD.reportNote),
    el("p", { class: "form-error", role: "alert" }),
    el(
      "div",
      { class: "dialog-actions" },
      button(COMMON.cancel, () => dialog.close()),
      el("button", { class: "button danger" }, CARD.sendReport),
    ),
  );
  onSubmit(form, async (fields) => {
    const reason = /** @type {keyof typeof CARD.reasons} */ (fields.reason);
    await request("POST /api/reports", { body: { user: id, reason }, retry: true });
    dialog.close();
    sent();
  });
  const dialog = openDialog(CARD.reportTitle(name), form);
}
