/** The history page: finished games by day, a page at a time. */

import { queryOf, request } from "../../core/api.js";
import { rulesetOf } from "../../core/boot.js";
import { gamePath, reviewPath } from "../../core/games.js";
import { settleGames } from "../../device/settling.js";
import { gameName } from "../../strings/common.js";
import { placeName, whyItEnded } from "../../strings/endings.js";
import { HISTORY, SCORES, WHEN } from "../../strings/scores.js";
import { el } from "../../ui/dom.js";
import { emptyCard, loadByFilters } from "../../ui/filters.js";
import { icon } from "../../ui/icons.js";
import { withNames } from "../../ui/names.js";
import { playerMark, playerName } from "../../ui/people.js";
import { button, link } from "../../ui/widgets.js";

/** @import {PastGame} from "@yachtclub/types" */

/** @param {PastGame} past */
function verdict({ ending: { outcome, by }, ended, players, place, seat, mode, deal, practice }) {
  if (place && players.length > 2) return placeName(place, by === seat);
  if (outcome && mode !== "local") return HISTORY.outcomes[outcome];
  if (ended === "void") return HISTORY.void;
  if (players.length > 1 && players[0].place) return HISTORY.contest;
  if (ended !== "completed") return HISTORY.stopped;
  return deal?.tournament && !practice ? HISTORY.tournament : HISTORY.solo;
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

/** The verdict has already said that a game was given up. @param {PastGame} past */
function earlyEnd({ ending, players, seat, mode }) {
  const isPlain = ending.cause === "abandoned" && players.length < 3;
  // The title has the opponent's name.
  const unnamed = players.map(() => ({ name: HISTORY.opponent, user: null }));
  return isPlain || mode === "local" ? "" : whyItEnded(ending, unnamed, seat);
}

/** What tells a solo game from the others of its kind. @param {PastGame} past */
function soloTitle(past) {
  const { deal, retried, rival, rival_gone: rivalGone } = past;
  if (retried) return HISTORY.retried;
  const name = gameName({ ...past, rival: rival ?? rivalGone });
  if (!(deal?.challenge || deal?.tournament)) return name;
  return HISTORY.titled(name, deal.title, deal.games === 1 ? null : deal.number);
}

/** Whom a game was against, where its title does not say. @param {PastGame} past */
function company({ players, seat, rival, ruleset }) {
  const others = rival ? [rival] : players.toSpliced(seat, 1);
  const names = others.map((player) => playerName(player, { company: players, ruleset }));
  return el("span", { class: "entry-players" }, names);
}

/** In a game of two, or beside a record. @param {PastGame} past */
const opponentIn = ({ players, seat, rival }) => (players.length === 2 ? players[1 - seat] : rival);

/** A score pad has no rolls to review. @param {PastGame} past */
const destination = ({ game, rolled_by: rolledBy }) =>
  rolledBy === "hand"
    ? { href: gamePath(game), title: HISTORY.sheet }
    : { href: reviewPath(game), title: HISTORY.review };

/** @param {PastGame} past */
function gameRow(past) {
  const opponent = opponentIn(past);
  const { level, ruleset, rating_change: change } = past;
  const outcome = past.mode === "local" ? null : past.ending.outcome;
  const person = ["random", "room"].includes(past.mode) && opponent;
  const shared = past.mode === "local" ? sharedDevice(past) : null;
  const title = person
    ? [HISTORY.versus, " ", playerName(person, { ruleset })]
    : [
        level && playerMark({ cpu: level }),
        el("span", {}, withNames(shared?.title ?? soloTitle(past))),
      ];
  const large = past.players.length > 2;
  const remark = shared?.winner ?? earlyEnd(past);
  const notes = [
    WHEN.time(past.finished_at),
    rulesetOf(ruleset).name,
    (person || (shared && past.rolled_by !== "server")) && gameName(past),
    large && HISTORY.seats(past.players.length),
    past.personal_best && HISTORY.best,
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
      ((large && !shared) || past.rival) && company(past),
      remark && el("span", { class: "small" }, withNames(remark)),
      el("small", {}, notes.filter(Boolean).join("・")),
    ),
    el(
      "a",
      { class: "entry-link", ...destination(past) },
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
  let pages = 1;
  const addPage = async () => {
    page = await fetchPage(page.next);
    pages += 1;
    return addGames(days, page.games);
  };
  // Back from a review shows as much as there was.
  while (pages < (history.state?.pages ?? 1) && page.next !== null) await addPage();
  const more = button(HISTORY.more, async () => {
    (await addPage())[0]?.querySelector("a")?.focus({ preventScroll: true });
    history.replaceState({ ...history.state, pages }, "");
    if (page.next === null) more.remove();
  });
  return [days, page.next !== null && more];
}

loadByFilters({}, load);
