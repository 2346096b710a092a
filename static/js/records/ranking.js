/** The ranking page: best solo scores, and ratings. */

import { get } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { el, find } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { rememberedRuleset } from "../lib/preferences.js";
import { link, signInLink } from "../online/parts.js";
import { RANKING, RECORDS, WHEN } from "../strings/records.js";
import { browse, emptyCard, queryOf, reviewPath } from "./browse.js";

/**
 * @typedef {object} Place
 * @property {number} rank
 * @property {string} name
 * @property {string} user
 * @property {number} score
 * @property {string} game
 * @property {number} at
 * @property {number} [games] On the board of ratings alone.
 * @property {boolean} [provisional]
 */

/** @param {Place} place */
function placeRow({ rank, name, user, score, game, at, games, provisional }) {
  const rated = games !== undefined;
  const own = user === boot.user?.id;
  const cells = [
    el(
      "span",
      { class: "rank", "data-rank": rank },
      rank,
      el("span", { class: "visually-hidden" }, RANKING.placeUnit),
    ),
    el(
      "span",
      { class: "entry-text" },
      el("b", { class: "ellipsis" }, name),
      el("small", {}, own && `${RANKING.you}・`, rated ? RANKING.matches(games) : WHEN.date(at)),
    ),
    provisional && el("span", { class: "badge" }, RECORDS.provisional),
    el("b", { class: "entry-score" }, score, !rated && el("small", {}, RECORDS.pointUnit)),
  ];
  const row = { class: "entry", "data-own": own };
  return rated
    ? el("div", row, cells)
    : el("a", { ...row, href: reviewPath(game) }, cells, icon("right"));
}

/**
 * @param {Place | null} me
 * @param {boolean} rated
 */
function ownPlace(me, rated) {
  if (me) {
    const heading = el("h2", {}, RANKING.ownPlace);
    return el("div", { class: "card entries", id: "own-place" }, heading, placeRow(me));
  }
  if (boot.user) return el("p", { class: "notice" }, RANKING.unlisted[rated ? "rating" : "solo"]);
  return boot.sign_in && el("p", { class: "notice invitation" }, RANKING.guest, signInLink());
}

/** @param {import("./browse.js").Filters} filters */
async function load({ board, ruleset, period, scope }) {
  const rated = board === "rating";
  find('[data-choice="period"]').hidden = rated;
  for (const note of document.querySelectorAll("[data-about]")) {
    note.toggleAttribute("hidden", note.getAttribute("data-about") !== board);
  }
  /** @type {{entries: Place[], me: Place | null}} */
  const { entries, me } = await get(
    rated
      ? `/api/ratings?${queryOf({ ruleset, scope })}`
      : `/api/leaderboard?${queryOf({ ruleset, period, scope })}`,
  );
  if (entries.length) {
    const rows = entries.map((place) => el("li", {}, placeRow(place)));
    return [ownPlace(me, rated), el("ol", { class: "card entries", id: "board" }, rows)];
  }
  if (scope === "friends") {
    return emptyCard(RANKING.empty.friends, link(RANKING.addFriends, "/friends", "primary"));
  }
  const wayOn = rated
    ? link(RANKING.findMatch, `/match?ruleset=${ruleset}`, "primary")
    : link(RECORDS.play, "/", "primary");
  return [
    !boot.user && ownPlace(me, rated),
    emptyCard(RANKING.empty[rated ? board : period], wayOn),
  ];
}

browse({ ruleset: rememberedRuleset().id }, load);
