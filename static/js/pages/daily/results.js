/** The cards that set a day's result beside the CPU's, friends' and everyone's. */

import { ATTACH_PATH, boot } from "../../core/boot.js";
import { comparePath, isOwn, standingRow, withOwn } from "../../deals/standings.js";
import { LEVEL_NAMES } from "../../strings/common.js";
import { DAILY } from "../../strings/daily.js";
import { DEALS } from "../../strings/deals.js";
import { columnChart } from "../../ui/charts.js";
import { el } from "../../ui/dom.js";
import { playerName } from "../../ui/people.js";
import { signInLink } from "../../ui/widgets.js";

/** @import {Attempt, DealResults, Level} from "@yachtclub/types" */
/** @typedef {(Attempt & {loss: number}) | null} Own A completed attempt. */

const BAND = 10;
const MIN_BANDS = 9;
/** With fewer players, a percentage says no more than the rank. */
const CROWD = 20;

/** @type {(id: string, title: string, ...content: import("../../ui/dom.js").Child[]) => HTMLElement} */
const card = (id, title, ...content) =>
  el("section", { class: "card stack", id }, el("h2", {}, title), ...content);

/** @type {(results: DealResults, own: Own) => HTMLElement} */
function cpuCard({ cpu }, own) {
  const levels = Object.entries(cpu).map(([key, total]) => {
    const level = /** @type {Level} */ (key);
    const lead = (own?.score ?? 0) - total;
    const outcome = lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
    const look = { win: "badge good", draw: "badge", loss: "badge danger" }[outcome];
    return el(
      "div",
      {},
      el("dt", {}, playerName({ cpu: level, name: LEVEL_NAMES[level] })),
      el("dd", { class: "entry-score" }, el("b", {}, total), el("small", {}, DEALS.pointUnit)),
      own && el("dd", { class: look }, DAILY.outcomes[outcome]),
    );
  });
  return card("cpu", DAILY.cpu, el("dl", { class: "levels" }, levels));
}

/** @type {(results: DealResults, own: Own) => HTMLElement | null} */
function friendsCard({ deal, standings }, own) {
  if (!boot.user)
    return (
      boot.sign_in && card("friends", DAILY.friends, el("p", {}, DAILY.guestFriends), signInLink())
    );
  const unlisted =
    own && !own.listed ? { score: own.score ?? 0, loss: own.loss, games: [own.game] } : null;
  const rows = withOwn(standings, unlisted);
  const others = rows.some((row) => !isOwn(row));
  const items = rows.map((row) =>
    el(
      "li",
      {},
      standingRow(
        row,
        own !== null && !isOwn(row) && comparePath(deal.id, own.game, row.games[0]),
        deal.ruleset,
      ),
    ),
  );
  const note = others ? own && DEALS.compareHelp : DAILY.noFriends;
  return card(
    "friends",
    DAILY.friends,
    items.length > 0 && el("ol", { class: "entries flush" }, items),
    note && el("p", { class: "small muted" }, note),
    unlisted && el("p", { class: "small muted" }, DAILY.unlisted),
  );
}

/** @type {(results: DealResults, own: Own) => HTMLElement} */
function everyoneCard({ histogram }, own) {
  const score = own?.score ?? null;
  const limited = boot.user?.limited;
  const isCounted = Boolean(own?.listed) && !limited;
  const note =
    limited && el("p", { class: "small" }, el("a", { href: ATTACH_PATH }, DAILY.limited));
  const all = own && !isCounted ? [...histogram, { score: score ?? 0, count: 1 }] : histogram;
  const count = (/** @type {(score: number) => boolean} */ wanted) =>
    all.reduce((sum, each) => sum + (wanted(each.score) ? each.count : 0), 0);
  const players = count(() => true);
  if (players <= (own ? 1 : 0)) {
    const text = isCounted ? DAILY.onlyYou : limited ? DAILY.nobodyElse : DAILY.nobody;
    return card("everyone", DAILY.everyone, el("p", { class: "muted" }, text), note);
  }
  const rank = 1 + count((other) => other > (score ?? 0));
  const top =
    players >= CROWD && rank <= players / 2 ? DAILY.top(Math.ceil((100 * rank) / players)) : "";
  const summary = own ? DEALS.place(rank, players, isCounted) + top : DAILY.players(players);

  const bandOf = (/** @type {number} */ points) => Math.floor(points / BAND);
  const bands = all.map((each) => bandOf(each.score));
  const span = Math.max(...bands) - Math.min(...bands) + 1;
  const first = Math.max(0, Math.min(...bands) - Math.max(0, Math.floor((MIN_BANDS - span) / 2)));
  const shown = Array.from({ length: Math.max(span, MIN_BANDS) }, (_, i) => first + i);
  const chart = columnChart({
    summary,
    values: shown.map((band) => count((other) => bandOf(other) === band)),
    labels: shown.map((band) => band * BAND),
    own: score === null ? undefined : bandOf(score) - first,
  });
  return card("everyone", DAILY.everyone, el("p", { class: "place" }, summary), chart, note);
}

/** @type {(results: DealResults, own: Own, sameDice: boolean) => (HTMLElement | null)[]} */
export const resultCards = (results, own, sameDice) => [
  own && !sameDice ? null : cpuCard(results, own),
  friendsCard(results, own),
  everyoneCard(results, own),
];
