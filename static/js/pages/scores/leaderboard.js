/** The page /ranking: the leaderboards of best solo scores and of ratings. */

import { request } from "../../core/api.js";
import { hasBlocked } from "../../core/blocks.js";
import { ATTACH_PATH, boot } from "../../core/boot.js";
import { reviewPath } from "../../core/games.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { playRival } from "../../deals/rivals.js";
import { LEADERBOARD, SCORES, WHEN } from "../../strings/scores.js";
import { el, find } from "../../ui/dom.js";
import { emptyCard, loadByFilters } from "../../ui/filters.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/people.js";
import { button, link, signInLink } from "../../ui/widgets.js";

/** @import {LeaderboardEntry} from "@yachtclub/types" */

/** A row further down than this is off a phone's first screen. */
const ROWS_IN_VIEW = 5;

/** @type {(place: LeaderboardEntry, ruleset: string) => HTMLElement} */
function placeRow(place, ruleset) {
  const { rank, name, user, score, game, at, games, provisional } = place;
  const rated = games !== undefined;
  const own = user === boot.user?.id;
  const points = el(
    "b",
    { class: "entry-score" },
    score,
    !rated && el("small", {}, SCORES.pointUnit),
  );
  const review = { class: "entry-link", href: reviewPath(game), title: LEADERBOARD.review(name) };
  return el(
    "div",
    { class: "entry", "data-own": own, id: own && "own-place", tabindex: own && -1 },
    el(
      "span",
      { class: "rank", "data-rank": rank },
      rank,
      el("span", { class: "visually-hidden" }, LEADERBOARD.placeUnit),
    ),
    el(
      "span",
      { class: "entry-text" },
      el("b", { class: "entry-title" }, playerName(place, { ruleset })),
      el(
        "small",
        {},
        own && `${LEADERBOARD.you}・`,
        rated ? LEADERBOARD.matches(games) : WHEN.date(at),
      ),
    ),
    provisional && el("span", { class: "badge" }, SCORES.provisional),
    rated ? points : el("a", review, points, icon("right")),
  );
}

/**
 * @param {LeaderboardEntry} place
 * @param {string} ruleset
 */
function rivalButton({ game, name }, ruleset) {
  const play = button(LEADERBOARD.play, () => playRival(game, ruleset), "entry-action");
  play.setAttribute("aria-label", LEADERBOARD.playAgainst(name));
  return play;
}

/**
 * One's own row shows once: on the board if it is there, and otherwise above it.
 * @param {LeaderboardEntry} me
 * @param {LeaderboardEntry[]} entries
 * @param {string} ruleset
 */
function ownPlace(me, entries, ruleset) {
  if (!entries.some(({ user }) => user === me.user)) {
    const heading = el("h2", {}, LEADERBOARD.ownPlace);
    return el("div", { class: "card entries" }, heading, placeRow(me, ruleset));
  }
  const goThere = () => {
    find("#own-place").scrollIntoView({ block: "center" });
    find("#own-place").focus();
  };
  const rank = el("b", {}, LEADERBOARD.ownRank(me.rank));
  return (
    me.rank > ROWS_IN_VIEW &&
    el("p", { class: "notice invitation" }, rank, button(LEADERBOARD.toOwnRow, goThere))
  );
}

/** @param {boolean} rated */
function howToEnter(rated) {
  if (boot.user?.limited)
    return el(
      "p",
      { class: "notice invitation" },
      LEADERBOARD.limited,
      link(LEADERBOARD.attach, ATTACH_PATH),
    );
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
      el(
        "li",
        {},
        placeRow(place, ruleset),
        !rated && !hasBlocked(place.user) && rivalButton(place, ruleset),
      ),
    );
    return [
      me ? ownPlace(me, entries, ruleset) : howToEnter(rated),
      el("ol", { class: "card entries", id: "board" }, rows),
    ];
  }
  if (scope === "friends") {
    const addFriends = link(LEADERBOARD.addFriends, "/friends", "primary");
    return [
      boot.user?.limited && howToEnter(rated),
      emptyCard(LEADERBOARD.empty.friends, addFriends),
    ];
  }
  const nextStep =
    rated && !boot.user?.limited
      ? link(LEADERBOARD.findMatch, `/match?ruleset=${ruleset}`, "primary")
      : link(SCORES.play, "/", "primary");
  return [
    (!boot.user || boot.user.limited) && howToEnter(rated),
    emptyCard(LEADERBOARD.empty[rated ? board : period], nextStep),
  ];
}

loadByFilters({ ruleset: rememberedRuleset().id }, load);
