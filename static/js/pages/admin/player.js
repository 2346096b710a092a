/** One player's file: their reports, what was done about them, and what an admin can do. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { ADMIN, when } from "../../strings/admin.js";
import { el, setText } from "../../ui/dom.js";
import { oneAtATime, onSubmit } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { nameText } from "../../ui/names.js";
import { confirmDialog, openDialog, toast } from "../../ui/overlays.js";
import { badges, deed, note } from "./parts.js";

/** @import {Reply} from "@yachtclub/types" */
/** @typedef {Reply<"GET /api/admin/players/{user_id}">} PlayerFile */
/** @typedef {"unlock" | "ban" | "unban" | "dismiss"} Action */

/**
 * @param {string} id
 * @param {() => unknown} reload Called after a change.
 */
export async function openPlayer(id, reload) {
  const path = { user_id: id };
  const player = await request("GET /api/admin/players/{user_id}", { path });
  // A toast would be behind the dialog.
  const errorLine = el("p", { class: "form-error", role: "alert" });

  /** The log says whether anything changed: another admin may have come first. @param {Action | "rename"} action */
  async function done(action) {
    dialog.close();
    reload();
    const after = await request("GET /api/admin/players/{user_id}", { path }).catch(() => null);
    const latest = after?.log[0];
    if (after && latest?.id === player.log[0]?.id) toast(ADMIN.done.nothing);
    else if (action === "rename" && latest?.subject === latest?.outcome && after?.locked)
      toast(ADMIN.done.lock);
    else toast(ADMIN.done[action === "dismiss" && after?.reports.length ? "dismissSome" : action]);
  }

  /** @type {(action: Action, picture: string) => HTMLElement} */
  function actionButton(action, picture) {
    const danger = action === "ban";
    const question = ADMIN.questions[action](player.name);
    const onclick = oneAtATime(
      async () => {
        if (!(await confirmDialog({ ...question, danger }))) return;
        if (action === "dismiss") {
          const body = { reports: player.reports };
          await request("POST /api/admin/players/{user_id}/dismiss", { path, body });
        } else await request(`POST /api/admin/players/{user_id}/${action}`, { path });
        done(action);
      },
      (message) => setText(errorLine, message),
    );
    const look = { type: "button", class: danger ? "button danger" : "button", onclick };
    return el("button", look, icon(picture), ADMIN.actions[action]);
  }

  const rename = () => openRename(player, () => done("rename"));
  const dialog = openDialog(
    player.name,
    (player.locked || player.banned) && el("p", { class: "cluster" }, badges(player)),
    facts(player),
    section(ADMIN.openReports, player.reports.map(complaint)),
    el(
      "div",
      { class: "admin-actions" },
      el(
        "button",
        { type: "button", class: "button", onclick: rename },
        icon("person"),
        ADMIN.actions.rename,
      ),
      player.locked && actionButton("unlock", "lock"),
      player.reports.length > 0 && actionButton("dismiss", "check"),
      player.banned && actionButton("unban", "undo"),
      !player.banned && id !== boot.user?.id && actionButton("ban", "block"),
    ),
    errorLine,
    section(
      ADMIN.pastActions,
      player.log.map((entry) => el("li", {}, deed(entry))),
    ),
  );
}

/** @param {PlayerFile} player */
function kindOf({ nickname_only: nicknameOnly, limited }) {
  if (nicknameOnly) return limited ? "limited" : "nickname";
  return boot.sign_in === "google" ? "google" : "other";
}

/** @param {PlayerFile} player */
function facts(player) {
  const { id, friend_code: code, created_at: joined, invited_by: inviter } = player;
  const rows = [
    [ADMIN.kind, ADMIN.kinds[kindOf(player)]],
    ...(inviter ? [[ADMIN.invitedBy, inviter.name ? nameText(inviter.name) : ADMIN.deleted]] : []),
    ...ADMIN.facts(id, code, when(joined)),
  ];
  return el(
    "dl",
    { class: "admin-facts" },
    rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
}

/** @type {(heading: string, rows: HTMLElement[]) => HTMLElement | false} */
const section = (heading, rows) =>
  rows.length > 0 &&
  el("section", { class: "admin-record" }, el("h3", {}, heading), el("ul", {}, rows));

/** @param {PlayerFile["reports"][number]} report */
function complaint({ reason, name, count, at }) {
  return el(
    "li",
    {},
    el(
      "span",
      { class: "entry-text" },
      el("b", {}, ADMIN.reasons[reason]),
      el("span", {}, ADMIN.nameThen, nameText(name)),
      el("small", {}, when(at)),
    ),
    el("span", { class: "badge danger" }, ADMIN.reporters(count)),
  );
}

/**
 * @param {PlayerFile} player
 * @param {() => void} renamed
 */
function openRename({ id, name, locked }, renamed) {
  const plainName = ADMIN.plainName(Number.parseInt(id.slice(0, 8), 16) % 10000);
  const form = el(
    "form",
    { class: "stack" },
    el(
      "label",
      { class: "field" },
      el("span", {}, ADMIN.newName),
      el("input", { name: "name", value: plainName, required: true, autocomplete: "off" }),
    ),
    el("p", { class: "form-error", role: "alert" }),
    locked
      ? note(ADMIN.staysLocked)
      : el(
          "label",
          { class: "switch" },
          el("span", {}, ADMIN.lock),
          el("input", { type: "checkbox", role: "switch", name: "lock", checked: true }),
        ),
    el("button", { class: "button primary" }, ADMIN.rename),
  );
  const dialog = openDialog(ADMIN.renaming(name), form);
  onSubmit(form, async (fields) => {
    const body = { name: fields.name, lock: "lock" in fields };
    await request("POST /api/admin/players/{user_id}/rename", { path: { user_id: id }, body });
    dialog.close();
    renamed();
  });
}
