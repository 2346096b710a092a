/** The page /ranking: the leaderboards of best solo scores and of ratings. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { reviewPath } from "../../core/games.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { playRecord } from "../../deals/records.js";
import { LEADERBOARD, RECORDS, WHEN } from "../../strings/records.js";
import { el, find } from "../../ui/dom.js";
import { emptyCard, loadByFilters } from "../../ui/filters.js";
import { icon } from "../../ui/icons.js";
import { button, link, signInLink } from "../../ui/widgets.js";

/** @import {LeaderboardEntry} from "@yachtclub/types" */

/** @param {LeaderboardEntry} place */
function placeRow({ rank, name, user, score, game, at, games, provisional }) {
  const rated = games !== undefined;
  const own = user === boot.user?.id;
  const cells = [
    el(
      "span",
      { class: "rank", "data-rank": rank },
      rank,
      el("span", { class: "visually-hidden" }, LEADERBOARD.placeUnit),
    ),
    el(
      "span",
      { class: "entry-text" },
      el("b", { class: "ellipsis" }, name),
      el(
        "small",
        {},
        own && `${LEADERBOARD.you}・`,
        rated ? LEADERBOARD.matches(games) : WHEN.date(at),
      ),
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
 * @param {LeaderboardEntry} place
 * @param {string} ruleset
 */
function rivalButton({ game, name }, ruleset) {
  const play = button(LEADERBOARD.play, () => playRecord(game, ruleset), "entry-action");
  play.setAttribute("aria-label", LEADERBOARD.playAgainst(name));
  return play;
}

/**
 * @param {LeaderboardEntry | null} me
 * @param {boolean} rated
 */
function ownPlace(me, rated) {
  if (me) {
    const heading = el("h2", {}, LEADERBOARD.ownPlace);
    return el("div", { class: "card entries", id: "own-place" }, heading, placeRow(me));
  }
  if (boot.user)
    return el("p", { class: "notice" }, LEADERBOARD.unlisted[rated ? "rating" : "solo"]);
  return boot.sign_in && el("p", { class: "notice invitation" }, LEADERBOARD.guest, signInLink());
}

/** @param {import("../../ui/filters.js").Filters} filters */
async function load({ board, ruleset, period, scope }) {
  const rated = board === "rating";
  find('[data-choice="period"]').hidden = rated;
  for (const note of document.querySelectorAll("[data-about]")) {
    note.toggleAttribute("hidden", note.getAttribute("data-about") !== board);
  }
  const { entries, me } = rated
    ? await request("GET /api/ratings", { query: { ruleset, scope } })
    : await request("GET /api/leaderboard", { query: { ruleset, period, scope } });
  if (entries.length) {
    const rows = entries.map((place) =>
      el("li", {}, placeRow(place), !rated && rivalButton(place, ruleset)),
    );
    return [ownPlace(me, rated), el("ol", { class: "card entries", id: "board" }, rows)];
  }
  if (scope === "friends") {
    return emptyCard(
      LEADERBOARD.empty.friends,
      link(LEADERBOARD.addFriends, "/friends", "primary"),
    );
  }
  const nextStep = rated
    ? link(LEADERBOARD.findMatch, `/match?ruleset=${ruleset}`, "primary")
    : link(RECORDS.play, "/", "primary");
  return [
    !boot.user && ownPlace(me, rated),
    emptyCard(LEADERBOARD.empty[rated ? board : period], nextStep),
  ];
}

loadByFilters({ ruleset: rememberedRuleset().id }, load);
