/** The result's line of luck and loss. It has its full size before the figures arrive. */

import { isLarge, seatOrder } from "../../../board/seats.js";
import { rounded, toneOf } from "../../../coach/figures.js";
import { signed } from "../../../strings/common.js";
import { FIGURES } from "../../../strings/result.js";
import { html, only, sentenceOf } from "../../../ui/markup.js";
import { wasRolledByServer } from "./outcome.js";

/** @import {Table} from "../table.js" */
/** @typedef {import("@yachtclub/types").Review["players"][number]} Exact */
/** @typedef {ReturnType<typeof rounded> & {name: string, side: number, exact: Exact}} Figures */

/** @type {(label: string, value: unknown) => unknown} */
const figure = (label, value) => html`<span><small>${label}</small> ${value}</span>`;

/** @param {Figures} own */
const ofOne = ({ luck, loss }) => [
  figure(FIGURES.luck, html`<b data-tone=${toneOf(luck)}>${FIGURES.points(luck)}</b>`),
  figure(FIGURES.loss, html`<b>${FIGURES.lost(loss)}</b>`),
];

/** Side by side, in the colours of the totals above. @param {Figures[]} both */
function ofTwo(both) {
  const pair = (/** @type {(figures: Figures) => string} */ text) =>
    both.map(
      (each) =>
        html`<b data-side=${each.side}><span class="visually-hidden">${sentenceOf(each.name)} </span>${text(each)}</b>`,
    );
  const [lucks, losses] = [pair(({ luck }) => signed(luck)), pair(({ loss }) => loss.toFixed(1))];
  return [figure(FIGURES.luck, lucks), figure(FIGURES.loss, losses)];
}

/**
 * Which person was luckiest, and which chose best.
 * @param {Figures[]} all
 * @param {boolean} withCpu Whether a CPU, which is left out, played too.
 */
function ofMany(all, withCpu) {
  const leader = (/** @type {(exact: Exact) => number} */ merit) => {
    const [{ name, side }] = all.toSorted((a, b) => merit(b.exact) - merit(a.exact));
    return html`<b class="ellipsis" data-side=${side}>${sentenceOf(name)}</b>`;
  };
  return [
    only(withCpu, html`<small>${FIGURES.amongPeople}</small>`),
    figure(
      FIGURES.luckiest,
      leader(({ luck }) => luck),
    ),
    figure(
      FIGURES.soundest,
      leader(({ loss }) => -loss),
    ),
  ];
}

/**
 * At a large table, a player's own seat, or else the people who stayed to the end.
 * @param {Table} table
 */
function seatsToShow({ shown: view, seats, first }) {
  const all = seatOrder(view, first);
  if (!isLarge(view)) return all;
  const stayed = all.filter((seat) => !view.players[seat].cpu && !view.players[seat].left);
  return seats.length === 1 ? seats : stayed;
}

/** @type {(table: Table, players: Exact[]) => unknown} */
function figures(table, players) {
  const { shown: view, first } = table;
  const shown = seatsToShow(table).map((seat) => ({
    ...rounded(players[seat]),
    exact: players[seat],
    name: view.players[seat].name,
    side: seatOrder(view, first).indexOf(seat),
  }));
  if (isLarge(view) && table.seats.length !== 1)
    return ofMany(
      shown,
      view.players.some(({ cpu }) => cpu),
    );
  return shown.length === 1 ? ofOne(shown[0]) : ofTwo(shown);
}

/**
 * There is none for a game with nothing to judge, nor for a leaver, whose figures are partly the CPU's.
 * Under a podium, it gives way to the line that says why the game ended early.
 * @type {(table: Table, details: import("./view.js").State["details"]) => unknown}
 */
export function figuresLine(table, details) {
  const { shown: view, seats } = table;
  const hasLeft = seats.length === 1 && !table.isPlaying;
  const givesWay = isLarge(view) && (hasLeft || view.ended !== "completed");
  if (!view.winners.length || !wasRolledByServer(view) || givesWay || !seatsToShow(table).length)
    return null;
  const missing = details === null ? FIGURES.failed : FIGURES.working;
  return html`<p class="result-figures" role="status">${details ? figures(table, details.players) : missing}</p>`;
}
