/**
 * What waits for the player, and their other games over days. The most urgent stands at the top of
 * the page, in the greeting's place. It is loaded only for a signed-in player.
 */

import { request } from "../../core/api.js";
import { hasBlocked } from "../../core/blocks.js";
import { serverNow } from "../../core/server-time.js";
import { subscribe } from "../../core/socket.js";
import { onNews } from "../../session/awaited.js";
import { watchFriends } from "../../session/friends.js";
import { isOverDays } from "../../session/lobbies.js";
import { AWAITED } from "../../strings/awaited.js";
import { HOME } from "../../strings/home.js";
import { el, find, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { withNames } from "../../ui/names.js";
import { playerMark } from "../../ui/people.js";
import { redraw } from "../../ui/widgets.js";
import {
  challengeRows,
  gameRow,
  invitationRow,
  lobbyRow,
  ownSeat,
  rematchRow,
} from "./awaited-rows.js";

/** @import {ListedChallenge, Room, View} from "@yachtclub/types" */
/** @import {Row} from "./awaited-rows.js" */

const REFRESH_MS = 60_000;

const rowsShown = { "#awaited": 4, "#over-days": 2 };
/** The open games over days, and those that have ended with an offer of a rematch. @type {Map<string, View>} */
const games = new Map();
/** @type {ListedChallenge[]} */
let challenges = [];
/** @type {Record<"hosting" | "joined" | "invited", Room[]>} */
let rooms = { hosting: [], joined: [], invited: [] };

/** @param {Row} row */
function rowLink({ href, who, title, state, detail, left }) {
  return el(
    "a",
    { class: "mode", href },
    playerMark(who),
    el(
      "span",
      { class: "mode-text" },
      el("b", { class: "ellipsis" }, withNames(title)),
      el("small", {}, el("em", {}, withNames(state)), detail && el("span", {}, detail)),
    ),
    el("small", { class: "row-left" }, left),
  );
}

/** @param {keyof typeof rowsShown} selector */
function showAll(selector) {
  rowsShown[selector] = Infinity;
  render();
}

/** @type {(selector: keyof typeof rowsShown, rows: Row[]) => void} */
function showRows(selector, rows) {
  const [section, shown] = [find(selector), rows.slice(0, rowsShown[selector])];
  const more = find(":scope > .button", section);
  redraw(find("ul", section), shown, () => shown.map((row) => el("li", {}, rowLink(row))));
  setText(more, HOME.moreGames(rows.length - shown.length));
  more.hidden = rows.length === shown.length;
  more.onclick = () => {
    showAll(selector);
    find(`li:nth-child(${shown.length + 1}) a`, section).focus();
  };
  section.hidden = !rows.length;
}

/** @param {Row[]} rows */
function showLead([first, ...others]) {
  const lead = find("#lead");
  const row = first && { ...first, title: first.state, state: first.title, detail: "", left: "" };
  redraw(
    lead,
    [row, others.length],
    () =>
      row && [
        el("h1", { class: "visually-hidden" }, AWAITED.heading),
        rowLink(row),
        others.length
          ? el(
              "a",
              { class: "lead-more", href: "#awaited", onclick: () => showAll("#awaited") },
              AWAITED.others(others.length),
            )
          : icon("right"),
      ],
  );
  lead.hidden = !row;
}

/** @param {View} view */
function isOffered(view) {
  const { wanted = [], until = 0, game } = view.match?.rematch ?? {};
  const isWelcome = wanted.some(
    (seat) => view.players[seat].user && !hasBlocked(view.players[seat].user),
  );
  return isWelcome && !game && !wanted.includes(ownSeat(view)) && serverNow() < (until ?? 0);
}

function render() {
  const views = [...games.values()].sort(
    (a, b) => (a.deadline ?? Infinity) - (b.deadline ?? Infinity),
  );
  const open = views.filter((view) => !view.ended && !view.players[ownSeat(view)].left);
  const waiting = [
    ...rooms.invited.filter((room) => !isOverDays(room)).map(invitationRow),
    ...open.filter((view) => view.turn === ownSeat(view)).map(gameRow),
    ...rooms.invited.filter(isOverDays).map(invitationRow),
    ...challenges.flatMap(challengeRows),
    ...views.filter(isOffered).map(rematchRow),
  ];
  showLead(waiting);
  showRows("#awaited", waiting.length > 1 ? waiting : []);
  showRows("#over-days", [
    ...open.filter((view) => view.turn !== ownSeat(view)).map(gameRow),
    ...[...rooms.hosting, ...rooms.joined].filter(isOverDays).map(lobbyRow),
  ]);
}

/** A reply may be overtaken by the socket. @param {View} view */
function note(view) {
  const isOwn = view.match?.over_days && ownSeat(view) >= 0;
  if (isOwn && view.revision >= (games.get(view.id)?.revision ?? 0)) games.set(view.id, view);
}

/** @param {View[]} open All the player's open stored games. */
export function showGames(open) {
  for (const [id, { ended }] of games)
    if (!ended && !open.some((view) => view.id === id)) games.delete(id);
  open.forEach(note);
  render();
}

/** @param {ListedChallenge[]} unseen */
export function showChallenges(unseen) {
  challenges = unseen;
  render();
}

/** @param {import("@yachtclub/types").NewsItem[]} news */
async function findOffers(news) {
  const ids = news.flatMap(({ event, game }) => (event === "rematch_offered" && game) || []);
  const fetchGame = async (/** @type {string} */ id) =>
    note((await request("GET /api/games/{game_id}", { path: { game_id: id } })).game);
  await Promise.allSettled(ids.map(fetchGame));
  render();
}

subscribe("game", ({ game }) => {
  note(game);
  render();
});
onNews(findOffers);
watchFriends(REFRESH_MS, (state) => {
  rooms = state;
  render();
});
