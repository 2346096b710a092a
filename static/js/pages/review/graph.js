/** The course of the game above the slider: the chance of winning, or in solo the expected total. */

import { OPTIONS } from "../../strings/coach.js";
import { REPLAY } from "../../strings/review.js";
import { el, fill, svg } from "../../ui/dom.js";
import { nameText } from "../../ui/names.js";
import { isJudged } from "./game.js";
import { heightsOf } from "./heights.js";
import { nameTag } from "./widgets.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {ReviewedGame} from "./game.js" */

/**
 * @typedef {object} Course
 * @property {string} title
 * @property {number[]} heights For each step, from 0 at the bottom to 1 at the top.
 * @property {number} level The height of the line that parts ahead from behind.
 * @property {number[][]} [lines] Every seat's heights, by side, in place of the areas.
 * @property {(step: number) => Child[]} reading
 */

const PINNED_MARKS = ["mistake", "blunder"];

/**
 * @param {ReviewedGame} game
 * @param {number[]} chances Seat 0's.
 * @returns {Course}
 */
function winCourse(game, chances) {
  const [left, right] = game.seats;
  const heights = chances.map((chance) => (left === 0 ? chance : 1 - chance));
  return {
    title: REPLAY.winGraph,
    heights,
    level: 0.5,
    reading(step) {
      const [seat, chance] =
        heights[step] >= 0.5 ? [left, heights[step]] : [right, 1 - heights[step]];
      return [nameTag(game, seat), el("b", {}, OPTIONS.percent(chance))];
    },
  };
}

/**
 * @param {ReviewedGame} game
 * @param {number[][]} chances For each step, by seat.
 * @returns {Course}
 */
function raceCourse(game, chances) {
  const lines = game.seats.map((seat) => chances.map((row) => row[seat]));
  return {
    title: REPLAY.raceGraph,
    // A pin sits on the line of whoever made that move.
    heights: chances.map((row, step) => row[game.views[step].turn]),
    level: 1 / lines.length,
    lines,
    reading: (step) =>
      game.seats.map((seat, side) =>
        el(
          "span",
          { class: "name-tag", "data-side": side },
          nameText(game.nameOf(seat), { class: "visually-hidden" }),
          Math.round(100 * chances[step][seat]),
        ),
      ),
  };
}

/**
 * @param {ReviewedGame} game
 * @returns {Course}
 */
function totalCourse(game) {
  const totals = [game.review.players[0].expected];
  for (const move of game.moves.keys()) {
    totals.push(totals[move] + (game.luckAt(move) ?? 0) - (game.decisionAt(move)?.loss ?? 0));
  }
  const heights = heightsOf(totals);
  return {
    title: REPLAY.totalGraph,
    heights,
    level: heights[0],
    reading: (step) => [el("b", {}, OPTIONS.total(Math.abs(totals[step])))],
  };
}

/** @param {Course} course */
function drawing({ title, heights, level, lines }) {
  const last = heights.length - 1;
  const through = (/** @type {number[]} */ all) =>
    all.map((height, step) => `${step / last},${1 - height}`).join(" ");
  const line = through(heights);
  const y = 1 - level;
  /** @type {(side: number, top: number, height: number) => SVGElement[]} */
  const area = (side, top, height) => [
    svg("clipPath", { id: `graph-side-${side}` }, svg("rect", { y: top, width: 1, height })),
    svg("polygon", {
      points: `0,${y} ${line} 1,${y}`,
      "data-side": side,
      "clip-path": `url(#graph-side-${side})`,
    }),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": title },
    !lines && [...area(0, 0, y), ...area(1, y, level)],
    svg("line", { x2: 1, y1: y, y2: y }),
    lines?.map((each, side) => svg("polyline", { points: through(each), "data-side": side })) ??
      svg("polyline", { points: line }),
  );
}

export class Graph {
  #course;
  #cursor = el("span", { class: "graph-cursor" });
  #reading = el("span", { class: "graph-reading" });

  /**
   * @param {ReviewedGame} game
   * @param {(step: number) => void} onPick
   */
  constructor(game, onPick) {
    const { chances } = game.review;
    if (!chances) this.#course = totalCourse(game);
    else if (game.seats.length > 2) this.#course = raceCourse(game, chances);
    else
      this.#course = winCourse(
        game,
        chances.map(([first]) => first),
      );
    // Everyone's mistakes would hide the lines of a large table.
    const pinned = this.#course.lines ? game.ownSeats.slice(0, 1) : game.seats;
    const pins = game.review.decisions
      .filter(({ seat }) => pinned.includes(seat))
      .filter((decision) => isJudged(decision) && PINNED_MARKS.includes(decision.mark))
      .map(({ move }) => this.#place(el("span", { class: "graph-pin" }), move));
    const plot = el("div", { class: "graph-plot" }, drawing(this.#course), pins, this.#cursor);

    /** @param {MouseEvent} event */
    const pick = ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      onPick(Math.round(((clientX - left) / width) * game.moves.length));
    };
    // A click, not a press: a finger that only scrolls the page past the graph must not jump.
    plot.addEventListener("click", pick);
    plot.addEventListener("pointermove", (event) => {
      if (event.buttons && Math.abs(event.movementX) > Math.abs(event.movementY)) pick(event);
    });
    this.element = el(
      "figure",
      { class: "graph" },
      el("figcaption", {}, el("span", {}, this.#course.title), this.#reading),
      plot,
    );
  }

  /** @param {number} step */
  render(step) {
    this.#place(this.#cursor, step);
    fill(this.#reading, this.#course.reading(step));
  }

  /**
   * @param {HTMLElement} marker
   * @param {number} step
   */
  #place(marker, step) {
    const { heights } = this.#course;
    marker.style.setProperty("--x", `${(100 * step) / (heights.length - 1)}%`);
    marker.style.setProperty("--y", `${100 * (1 - heights[step])}%`);
    return marker;
  }
}
