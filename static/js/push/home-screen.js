/** Adding the site to the Home Screen. On an iPhone, only such an app gets pushes. */

import { boot } from "../core/boot.js";
import { INSTALL } from "../strings/device.js";
import { HOME_SCREEN } from "../strings/push.js";
import { el } from "../ui/dom.js";
import { openDialog, toast } from "../ui/overlays.js";
import { link } from "../ui/widgets.js";
import { isIos, isOnHomeScreen } from "./support.js";

/** An iPhone's app has cookies of its own. */
function stepsOnIos() {
  const { keepCode, add, enterCode, signIn } = HOME_SCREEN;
  if (boot.user?.nickname_only) return [keepCode, add, enterCode];
  return boot.user ? [add, signIn] : [add];
}

/** @type {(title: string, steps: string[], note?: string) => void} */
function showSteps(title, steps, note) {
  const needsCode = steps.includes(HOME_SCREEN.keepCode);
  const codeLink = needsCode && link(HOME_SCREEN.toCode, "/account#transfer", "primary");
  const dialog = openDialog(
    title,
    steps.length === 1
      ? el("p", {}, steps)
      : el(
          "ol",
          { class: "push-steps" },
          steps.map((step) => el("li", {}, step)),
        ),
    note && el("p", { class: "small muted" }, note),
    codeLink,
  );
  // On the account page, the link loads nothing.
  if (codeLink) codeLink.addEventListener("click", () => dialog.close());
}

export const showHomeScreenSteps = () =>
  showSteps(HOME_SCREEN.title, [...stepsOnIos(), HOME_SCREEN.turnOn], HOME_SCREEN.version);

/** @param {() => Event | undefined} browsersOwn Its `beforeinstallprompt`, if one has come. */
export function offerToInstall(browsersOwn) {
  if (isOnHomeScreen()) return;
  const add = () => {
    const event = browsersOwn();
    dismiss();
    if (event) Reflect.get(event, "prompt").call(event);
    else if (isIos()) showSteps(INSTALL.title, stepsOnIos(), INSTALL.apart);
    else showSteps(INSTALL.title, [INSTALL.byMenu]);
  };
  const dismiss = toast(INSTALL.offer, {
    lasting: true,
    choices: [[INSTALL.add, add]],
    onClose: () => dismiss(),
  });
}
