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

/** What players can give a title. */
const TITLED = {
  challenges: {
    words: ADMIN.titled.challenge,
    page: "/c/",
    list: async (/** @type {{q: string, offset: string}} */ query) =>
      (await request("GET /api/admin/challenges", { query })).challenges,
    close: (/** @type {string} */ id) =>
      request("POST /api/admin/challenges/{challenge_id}/close", { path: { challenge_id: id } }),
  },
  tournaments: {
    words: ADMIN.titled.tournament,
    page: "/t/",
    list: async (/** @type {{q: string, offset: string}} */ query) =>
      (await request("GET /api/admin/tournaments", { query })).tournaments,
    close: (/** @type {string} */ id) =>
      request("POST /api/admin/tournaments/{tournament_id}/close", { path: { tournament_id: id } }),
  },
};

/**
 * @param {Reply<"GET /api/admin/challenges">["challenges"][number]} titled
 * @param {(typeof TITLED)[keyof typeof TITLED]} kind
 * @param {() => unknown} reload
 */
function titleRow({ id, title, maker, created_at: made, closed }, { words, page, close }, reload) {
  const takeDown = async () => {
    const question = ADMIN.takeDown(words, title, maker.name, closed);
    if (!(await confirmDialog({ ...question, danger: true }))) return;
    await close(id);
    toast(closed ? ADMIN.done.removeTitle : words.done);
    await reload();
  };
  return el(
    "li",
    { class: "title-row" },
    el(
      "span",
      { class: "entry-text" },
      el("b", {}, title ?? ADMIN.untitled),
      note(`${when(made)}・${maker.name}・${closed ? words.closed : ADMIN.open}`),
    ),
    el(
      "span",
      { class: "cluster" },
      link(ADMIN.see, page + id, "quiet"),
      button(ADMIN.seeMaker, () => openPlayer(maker.id, reload), "quiet"),
      (title || !closed) && button(closed ? ADMIN.removeTitle : words.close, takeDown, "danger"),
    ),
  );
}

/** Challenges, and below them tournaments. @type {Tab} */
export async function titles(reload, q) {
  const lists = Object.values(TITLED).map(async (kind) => [
    el("h2", {}, kind.words.name),
    ...(await pagedList(
      (offset) => kind.list({ q, offset }),
      (titled) => titleRow(titled, kind, reload),
      q ? ADMIN.none.found : ADMIN.none.titles,
    )),
  ]);
  return (await Promise.all(lists)).flat();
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
