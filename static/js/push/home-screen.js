/** The steps by which an iPhone gets pushes: only an app on its Home Screen does. */

import { boot } from "../core/boot.js";
import { HOME_SCREEN } from "../strings/push.js";
import { el } from "../ui/dom.js";
import { openDialog } from "../ui/overlays.js";
import { link } from "../ui/widgets.js";

export function showHomeScreenSteps() {
  const { title, keepCode, add, enterCode, signIn, turnOn, version, toCode } = HOME_SCREEN;
  // That app has cookies of its own.
  const needsCode = boot.user?.nickname_only;
  const steps = needsCode ? [keepCode, add, enterCode, turnOn] : [add, signIn, turnOn];
  const codeLink = needsCode && link(toCode, "/account#transfer", "primary");
  const dialog = openDialog(
    title,
    el(
      "ol",
      { class: "push-steps" },
      steps.map((step) => el("li", {}, step)),
    ),
    el("p", { class: "small muted" }, version),
    codeLink,
  );
  // On the account page, the link loads nothing.
  if (codeLink) codeLink.addEventListener("click", () => dialog.close());
}
