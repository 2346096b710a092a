/** The account page: renaming, the transfer code, notices, signing out and deleting. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { notePlayer } from "../../core/identity.js";
import { forgetGame, savedGames } from "../../core/saved-games.js";
import { read } from "../../core/storage.js";
import { endHere } from "../../push/subscription.js";
import { ACCOUNT } from "../../strings/account.js";
import { find, setText } from "../../ui/dom.js";
import { oneAtATime, onSubmit } from "../../ui/forms.js";
import { confirmDialog, toast } from "../../ui/overlays.js";
import { handleCodeButton } from "./code-button.js";
import { deleteAccount } from "./deletion.js";
import { handleExport } from "./export.js";
import { handleNotices } from "./notices.js";
import { handleSigningOut } from "./signing-out.js";

onSubmit(find("#rename"), async ({ name }) => {
  const me = await request("PATCH /api/me", { body: { name }, retry: true });
  boot.user = me;
  setText(find(".site-account .ellipsis"), me.name);
  toast(ACCOUNT.renamed);
});

handleCodeButton();
handleNotices();
handleSigningOut();
handleExport(/** @type {HTMLAnchorElement} */ (find("#export")), find("#export-error"));

find("#delete").onclick = oneAtATime(async () => {
  const question = ACCOUNT.deletion(boot.user?.name ?? "");
  if (!(await confirmDialog({ ...question, danger: true }))) return;
  setText(find("#delete-error"), "");
  const failure = await deleteAccount(boot.user?.id ?? "");
  if (failure) return setText(find("#delete-error"), failure);
  // Nobody could open or send these any more.
  for (const { id, device, owner } of savedGames())
    if (device && owner === boot.user?.id) forgetGame(id);
  // The page is now a guest's, so the farewell is not reloaded away.
  boot.user = null;
  notePlayer();
  if (read("push").session) endHere();
  const farewell = find("#deleted");
  // The header's links are an account's too.
  for (const gone of document.querySelectorAll("#account, .site-nav, .site-account, .reminder")) {
    gone.remove();
  }
  farewell.hidden = false;
  farewell.focus();
});
