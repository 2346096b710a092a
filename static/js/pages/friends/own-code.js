/** The player's own friend code: passing it on, and replacing it. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { replyOrLook } from "../../core/lost-replies.js";
import { FRIENDS } from "../../strings/friends.js";
import { el, fill, find } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { confirmDialog, toast } from "../../ui/overlays.js";
import { copyText, shareRow } from "../../ui/share.js";

const ownCode = () => boot.user?.friend_code ?? "";

function draw() {
  const code = ownCode();
  const halves = [code.slice(0, 4), code.slice(4)].map((half) => el("span", {}, half));
  const url = `${find("#own-code").dataset.site}/f/${code}`;
  fill(find("#own-code b"), halves);
  fill(find("#own-link"), shareRow({ text: FRIENDS.shareText, url }));
}

async function replace() {
  if (!(await confirmDialog(FRIENDS.replacingCode))) return;
  boot.user = await replyOrLook(request("POST /api/me/friend-code"), async () => {
    const me = await request("GET /api/me");
    return me.friend_code !== ownCode() && me;
  });
  draw();
  toast(FRIENDS.codeReplaced);
}

export function showOwnCode() {
  find("#copy-code").onclick = () => copyText(ownCode(), FRIENDS.codeCopied);
  find("#replace-code").onclick = oneAtATime(replace);
  draw();
}
