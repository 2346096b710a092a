/** What the admin's tabs are drawn from. */

import { ADMIN, when } from "../../strings/admin.js";
import { el } from "../../ui/dom.js";
import { nameText, withNames } from "../../ui/names.js";
import { guard } from "../../ui/tap-guard.js";
import { button } from "../../ui/widgets.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {Reply} from "@yachtclub/types" */

/** As many as the server gives at a time. */
const PAGE = 50;

/** @param {string} text */
export const note = (text) => el("p", { class: "small muted" }, withNames(text));

/** @param {{locked: boolean, banned: boolean, nickname_only: boolean}} player */
export const badges = ({ locked, banned, nickname_only: nicknameOnly }) => [
  banned && el("span", { class: "badge danger" }, ADMIN.banned),
  locked && el("span", { class: "badge" }, ADMIN.locked),
  nicknameOnly && el("span", { class: "badge" }, ADMIN.kinds.nickname),
];

/**
 * @param {HTMLElement[]} rows
 * @param {string} empty What to say if there are none.
 */
export function list(rows, empty) {
  return rows.length
    ? el("ul", { class: "card entries" }, rows)
    : el("p", { class: "card empty" }, empty);
}

/**
 * A list with a button for its next page.
 * @template {{id: string}} Item
 * @param {(offset: string) => Promise<Item[]>} load
 * @param {(item: Item) => HTMLElement} row
 * @param {string} empty
 */
export async function pagedList(load, row, empty) {
  const first = await load("");
  const shown = new Set(first.map(({ id }) => id));
  const rows = list(first.map(row), empty);
  let offset = first.length;
  const more = button(ADMIN.more, async () => {
    const next = await load(String(offset));
    offset += next.length;
    // Newer items push some that are shown already onto this page.
    rows.append(...next.filter(({ id }) => !shown.has(id)).map(row));
    for (const { id } of next) shown.add(id);
    more.hidden = next.length < PAGE;
    guard(rows);
  });
  more.hidden = first.length < PAGE;
  return [rows, more];
}

/**
 * What was done, to what, by whom and when.
 * @param {Reply<"GET /api/admin/log">["entries"][number]} entry
 */
export function deed({ action, subject, outcome, admin, player, at }) {
  const what = subject ?? (player && (player.name ?? ADMIN.deleted));
  const changed = outcome && outcome !== subject;
  const who = admin ? (admin.name ?? ADMIN.deleted) : ADMIN.command;
  return el(
    "span",
    { class: "entry-text" },
    el("b", {}, ADMIN.actions[action]),
    what && el("span", {}, nameText(what), changed && " → ", changed && nameText(outcome)),
    el("small", {}, `${when(at)}・`, nameText(who)),
  );
}
