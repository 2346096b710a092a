/** The history page: finished games by day, a page at a time. */

import { queryOf, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { reviewPath } from "../../core/games.js";
import { settleGames } from "../../core/token-games.js";
import { gameName } from "../../strings/common.js";
import { HISTORY, SCORES, WHEN } from "../../strings/scores.js";
import { el } from "../../ui/dom.js";
import { emptyCard, loadByFilters } from "../../ui/filters.js";
import { icon } from "../../ui/icons.js";
import { playerMark, playerName } from "../../ui/people.js";
import { button, link } from "../../ui/widgets.js";

/** @import {PastGame} from "@yachtclub/types" */

/** @param {PastGame} past */
function verdict({ outcome, ended, players, place }) {
  if (place && players.length > 2)
    return place > 1 && ended !== "completed" ? HISTORY.left : HISTORY.place(place);
  if (outcome) return HISTORY.outcomes[outcome];
  if (ended === "void") return HISTORY.void;
  if (players.length > 1 && players[0].place) return HISTORY.contest;
  return ended === "completed" ? HISTORY.solo : HISTORY.stopped;
}

/** A game on a shared device is told from nobody's side. @param {PastGame} past */
function sharedDevice({ players }) {
  const winners = players.filter(({ place }) => place === 1);
  return {
    title: HISTORY.between(players.map(({ name }) => name)),
    winner: winners.length > 1 ? HISTORY.drawn : winners.map(({ name }) => HISTORY.won(name))[0],
  };
}

/** Six totals would not fit, so a large table shows its best. @param {PastGame} past */
function sharedTotals({ players }) {
  const shown =
    players.length > 2 ? players.filter(({ place }) => place === 1).slice(0, 1) : players;
  return shown.map(({ total }) => total).join(" – ");
}

/** Who ended the game early, and how. @param {PastGame} past */
function earlyEnd({ outcome, ended, players, timed_out: timedOut }) {
  if (!outcome || (ended !== "resigned" && ended !== "forfeit")) return null;
  const who = outcome === "win" && players.length === 2 ? HISTORY.opponent : HISTORY.you;
  return who + HISTORY.ways[timedOut ? "timedOut" : ended];
}

/** The others at an online table of three or more. @param {PastGame} past */
function company({ players, ruleset }) {
  const names = players
    .filter(({ user }) => user !== boot.user?.id)
    .map((player) => playerName(player, { company: players, ruleset }));
  return el("span", { class: "entry-players" }, names);
}

/** In a game of two. Against the CPU the own seat is the first, and may be a guest's. @param {PastGame} past */
function opponentIn({ players, mode }) {
  if (players.length !== 2) return undefined;
  return mode === "cpu" ? players[1] : players.find(({ user }) => user !== boot.user?.id);
}

/** @param {PastGame} past */
function gameRow(past) {
  const opponent = opponentIn(past);
  const { outcome, level, ruleset, rating_change: change } = past;
  const person = ["random", "room"].includes(past.mode) && opponent;
  const shared = past.mode === "local" ? sharedDevice(past) : null;
  const title = person
    ? [HISTORY.versus, " ", playerName(person, { ruleset })]
    : [
        level && playerMark({ cpu: level }),
        el("span", { class: !shared && "ellipsis" }, shared?.title ?? gameName(past)),
      ];
  const large = past.players.length > 2;
  const notes = [
    WHEN.time(past.finished_at),
    rulesetOf(ruleset).name,
    person && gameName(past),
    large && HISTORY.seats(past.players.length),
    earlyEnd(past),
    !past.counted && HISTORY.uncounted,
  ];
  return el(
    "div",
    { class: "entry" },
    el(
      "span",
      { class: "verdict", "data-outcome": large && outcome === "loss" ? null : outcome },
      verdict(past),
    ),
    el(
      "span",
      { class: "entry-text" },
      el("b", { class: "entry-title" }, title),
      large && !shared && company(past),
      shared?.winner && el("span", { class: "small" }, shared.winner),
      el("small", {}, notes.filter(Boolean).join("・")),
    ),
    el(
      "a",
      { class: "entry-link", href: reviewPath(past.game), title: HISTORY.review },
      el(
        "span",
        { class: "entry-end" },
        el(
          "b",
          { class: "entry-score" },
          shared ? sharedTotals(past) : past.total,
          !shared && el("small", {}, opponent ? `– ${opponent.total}` : SCORES.pointUnit),
        ),
        change !== null && el("small", {}, HISTORY.rating(change)),
      ),
      icon("right"),
    ),
  );
}

/**
 * Adds games under their days, going on with the last day shown.
 * @param {HTMLElement} days
 * @param {PastGame[]} games
 * @returns {HTMLElement[]} The new rows.
 */
function addGames(days, games) {
  return games.map((past) => {
    const day = WHEN.longDate(past.finished_at);
    if (days.lastElementChild?.firstElementChild?.textContent !== day) {
      days.append(el("section", { class: "card entries" }, el("h2", {}, day), el("ol")));
    }
    const row = gameRow(past);
    days.lastElementChild?.lastElementChild?.append(el("li", {}, row));
    return row;
  });
}

/** @param {import("../../ui/filters.js").Filters} filters */
async function load(filters) {
  /** @param {number | null} [before] */
  const fetchPage = (before) =>
    request("GET /api/history", { query: { ...filters, before: String(before ?? "") } });
  await settleGames();
  let page = await fetchPage();
  if (!page.games.length) {
    return queryOf(filters)
      ? emptyCard(HISTORY.noneHere, link(HISTORY.showAll, "/history"))
      : emptyCard(HISTORY.none, link(SCORES.play, "/", "primary"));
  }
  const days = el("div", { class: "stack" });
  addGames(days, page.games);
  const more = button(HISTORY.more, async () => {
    page = await fetchPage(page.next);
    addGames(days, page.games)[0]?.querySelector("a")?.focus({ preventScroll: true });
    if (page.next === null) more.remove();
  });
  return [days, page.next !== null && more];
}

loadByFilters({}, load);
