/** The admin's tabs that are lists: reports, names, bans, titles and the log. */

import { ApiError, request } from "../../core/api.js";
import { ADMIN, when } from "../../strings/admin.js";
import { el } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { nameText } from "../../ui/names.js";
import { confirmDialog, toast } from "../../ui/overlays.js";
import { playerMark } from "../../ui/people.js";
import { button, link } from "../../ui/widgets.js";
import { badges, deed, list, note, pagedList } from "./parts.js";
import { openPlayer } from "./player.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {Reply} from "@yachtclub/types" */
/** @import {Tab} from "./main.js" */

/**
 * A row that opens a player's file.
 * @param {string} id
 * @param {() => unknown} reload
 * @param {...(Child | Child[])} content
 */
function opening(id, reload, ...content) {
  const onclick = oneAtATime(() =>
    openPlayer(id, reload).catch((error) => {
      // The account has been deleted since the list was drawn.
      if (error instanceof ApiError && error.code === "unknown_player") reload();
      throw error;
    }),
  );
  const look = { type: "button", class: "entry", "aria-haspopup": "dialog", onclick };
  return el("li", {}, el("button", look, ...content, icon("right")));
}

/** @type {(id: string, name: string, detail?: string) => Child[]} */
const named = (id, name, detail) => [
  playerMark({ id }),
  el(
    "span",
    { class: "entry-text" },
    el("b", {}, nameText(name)),
    detail && el("small", {}, detail),
  ),
];

/**
 * @param {Reply<"GET /api/admin/players">["players"][number]} player
 * @param {() => unknown} reload
 */
function playerRow(player, reload) {
  const { id, name, created_at: joined, named_at: renamed } = player;
  const marks = el("span", { class: "entry-end" }, badges(player));
  const detail = `${when(renamed ?? joined)}・${player.friend_code}`;
  return opening(id, reload, named(id, name, detail), marks);
}

/** @type {Tab} */
export async function reports(reload) {
  const { reports } = await request("GET /api/admin/reports");
  const rows = reports.map(({ user, name, count }) => {
    const reporters = el("span", { class: "badge danger" }, ADMIN.reporters(count));
    return opening(user, reload, named(user, name), reporters);
  });
  return [list(rows, ADMIN.none.reports), rows.length > 0 && note(ADMIN.about.reports)];
}

/** @type {Tab} */
export async function players(reload, q) {
  const rows = await pagedList(
    async (offset) => (await request("GET /api/admin/players", { query: { q, offset } })).players,
    (player) => playerRow(player, reload),
    ADMIN.none.found,
  );
  return [!q && note(ADMIN.about.players), ...rows];
}

/** @type {Tab} */
export function bans(reload) {
  return pagedList(
    async (offset) => (await request("GET /api/admin/bans", { query: { offset } })).players,
    (player) => playerRow(player, reload),
    ADMIN.none.bans,
  );
}

/**
 * @param {Reply<"GET /api/admin/challenges">["challenges"][number]} challenge
 * @param {() => unknown} reload
 */
function titleRow({ id, title, maker, created_at: made, closed }, reload) {
  const takeDown = async () => {
    const question = ADMIN.takeDown(title, maker.name, closed);
    if (!(await confirmDialog({ ...question, danger: true }))) return;
    await request("POST /api/admin/challenges/{challenge_id}/close", {
      path: { challenge_id: id },
    });
    toast(closed ? ADMIN.done.removeTitle : ADMIN.done.close);
    await reload();
  };
  return el(
    "li",
    { class: "title-row" },
    el(
      "span",
      { class: "entry-text" },
      el("b", {}, title ?? ADMIN.untitled),
      note(`${when(made)}・${maker.name}・${closed ? ADMIN.closed : ADMIN.open}`),
    ),
    el(
      "span",
      { class: "cluster" },
      link(ADMIN.seeChallenge, `/c/${id}`, "quiet"),
      button(ADMIN.seeMaker, () => openPlayer(maker.id, reload), "quiet"),
      (title || !closed) && button(closed ? ADMIN.removeTitle : ADMIN.close, takeDown, "danger"),
    ),
  );
}

/** @type {Tab} */
export function titles(reload, q) {
  return pagedList(
    async (offset) =>
      (await request("GET /api/admin/challenges", { query: { q, offset } })).challenges,
    (challenge) => titleRow(challenge, reload),
    q ? ADMIN.none.found : ADMIN.none.titles,
  );
}

/** @type {Tab} */
export function log(reload) {
  return pagedList(
    async (offset) => (await request("GET /api/admin/log", { query: { offset } })).entries,
    (entry) =>
      entry.player?.name
        ? opening(entry.player.id, reload, deed(entry))
        : el("li", { class: "entry" }, deed(entry)),
    ADMIN.none.log,
  );
}
