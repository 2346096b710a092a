/** Runs on every page: it follows a change of player or a deploy, and opens players' cards. */

import "./core/identity.js";
import { boot } from "./core/boot.js";
import { followDeploys } from "./core/reloading.js";
import { registerWorkerSoon } from "./core/service-worker.js";
import { read } from "./core/storage.js";
import { COMMON } from "./strings/common.js";
import { toast } from "./ui/overlays.js";

followDeploys();
registerWorkerSoon();
if (read("push").session && !boot.offline) import("./push/upkeep.js");
// The badge counted what waited for whoever has signed out.
if (!boot.user && !boot.offline) navigator.clearAppBadge?.().catch(() => {});
document.addEventListener("click", ({ target, defaultPrevented }) => {
  const opener = target instanceof Element && target.closest("[data-player]");
  if (defaultPrevented || !(opener instanceof HTMLElement)) return;
  import("./card/main.js").then(
    ({ openCard }) => openCard(opener),
    () => toast(COMMON.offline),
  );
});
