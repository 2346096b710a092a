/**
 * Line and column charts. Positions are percentages of the plot, so a chart fits any width while
 * its text and dots keep their size. A page that uses them links css/components/charts.css.
 */

import { el, svg } from "./dom.js";

/** @typedef {{low: number, high: number, ticks: number[]}} Scale */

const MAX_TICKS = 4;
const MAX_LABELS = 7;
const MAX_DOTS = 30;
const MIN_SPAN = 10;
const COLUMN_SHARE = 0.72;

/**
 * The range with whole, round ticks that holds `least` to `most`.
 * @param {number} least
 * @param {number} most
 * @returns {Scale}
 */
function roundScale(least, most) {
  const rough = Math.max(1, (most - least) / MAX_TICKS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => unit * factor >= rough) ?? 10);
  const high = Math.max(step, Math.ceil(most / step) * step);
  const low = Math.min(Math.floor(least / step) * step, high - step);
  const ticks = Array.from({ length: (high - low) / step + 1 }, (_, i) => low + i * step);
  return { low, high, ticks };
}

/** @type {(scale: Scale, value: number) => number} */
const depthOf = ({ low, high }, value) => (100 * (high - value)) / (high - low);

/** @type {(depth: number, kind: string) => SVGElement} */
const level = (depth, kind) =>
  svg("line", { class: kind, x1: 0, x2: "100%", y1: `${depth}%`, y2: `${depth}%` });

/** @type {(across: number, text: string | number, anchor?: string) => SVGElement} */
const foot = (across, text, anchor = "middle") =>
  svg("text", { x: `${across}%`, y: "100%", dy: 18, "text-anchor": anchor }, text);

/**
 * @param {string} summary What a screen reader hears in the picture's place.
 * @param {Scale} scale
 * @param {SVGElement[]} marks
 * @param {number} [guide] The value of a dotted line.
 */
function chart(summary, scale, marks, guide) {
  const grid = scale.ticks.flatMap((tick) => [
    level(depthOf(scale, tick), "grid"),
    svg("text", { x: -8, y: `${depthOf(scale, tick)}%`, dy: 4, "text-anchor": "end" }, tick),
  ]);
  const dotted = guide !== undefined && level(depthOf(scale, guide), "guide");
  return el(
    "div",
    { class: "chart" },
    svg("svg", { role: "img", "aria-label": summary }, grid, marks, dotted),
  );
}

/**
 * @param {{summary: string, values: number[], ends: string[]}} data `ends` label the first and last.
 */
export function lineChart({ summary, values, ends }) {
  const most = Math.max(...values, MIN_SPAN);
  const scale = roundScale(Math.min(...values, most - MIN_SPAN), most);
  const last = values.length - 1;
  const points = values.map((value, i) => [last ? (100 * i) / last : 50, depthOf(scale, value)]);
  const path = points.join(" ");
  const stretched = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    last > 0 && svg("polygon", { class: "area", points: `0,100 ${path} 100,100` }),
    svg("polyline", { class: "line", points: path }),
  );
  const dots = points
    .slice(values.length > MAX_DOTS ? last : 0)
    .map(([x, y]) => svg("circle", { cx: `${x}%`, cy: `${y}%`, r: 3 }));
  const feet = last ? [foot(0, ends[0], "start"), foot(100, ends[1], "end")] : [foot(50, ends[0])];
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return chart(summary, scale, [stretched, ...dots, ...feet], mean);
}

/**
 * @param {{summary: string, values: number[], labels: (string | number)[], guide?: number, own?: number}} data
 *   `own` is the index of a column that stands out.
 */
export function columnChart({ summary, values, labels, guide, own }) {
  const scale = roundScale(0, Math.max(...values));
  const slot = 100 / values.length;
  const width = Math.min(slot * COLUMN_SHARE, 12);
  const labelEvery = Math.ceil(values.length / MAX_LABELS);
  const marks = values.flatMap((value, i) => {
    const [centre, top] = [(i + 0.5) * slot, depthOf(scale, value)];
    const box = { x: `${centre - width / 2}%`, y: `${top}%`, width: `${width}%` };
    const column = svg("rect", {
      ...box,
      height: `${100 - top}%`,
      rx: 2,
      class: i === own && "own",
    });
    return i % labelEvery ? [column] : [column, foot(centre, labels[i])];
  });
  return chart(summary, scale, marks, guide);
}

/**
 * A bar that decorates a number beside it.
 * @param {Record<string, number>} shares From 0 to 1, by class, laid end to end.
 */
export function bar(shares) {
  let reached = 0;
  const parts = Object.entries(shares).map(([kind, share]) => {
    const x = `${100 * reached}%`;
    reached += share;
    return svg("rect", { class: kind, x, width: `${100 * share}%`, height: "100%" });
  });
  return svg("svg", { class: "bar", "aria-hidden": true }, parts);
}
