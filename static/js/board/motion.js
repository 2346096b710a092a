/** Where dice lie in the tray, and how they slide about it: geometry alone, with no DOM and no clock. */

import { axesOf, SLOTS, SPAN } from "./cube.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {yaw: number, scale: number}} Spot Where a die lies flat, in pixels from the tray's corner. */
/** @typedef {ReturnType<typeof measure>} Layout */

/**
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} lift The gap under the die, in edge lengths.
 * @property {number} scale 0 while the die is in the hand.
 * @property {import("./cube.js").Axes} axes
 * @property {number[]} sides The face on each side.
 */

export const QUARTER = Math.PI / 2;

const MAX_DIE_SIZE = 76;
/** A kept die sinks a little into its socket. */
const KEPT_SCALE = 0.92;
const MIN_TARGET_SIZE = 44;
/** Each die lies in a lane above its own socket, with room to spin beside the next. */
const NARROWEST_LANE = SPAN + 0.04;

/**
 * @param {number} width
 * @param {number} height
 */
export function measure(width, height) {
  const widestLane = (width * 0.97) / SLOTS.length;
  const size = Math.floor(Math.min(MAX_DIE_SIZE, widestLane / NARROWEST_LANE, height / 3.2));
  const lane = Math.min(widestLane, size * 1.9);
  const keepHeight = Math.max(MIN_TARGET_SIZE + 4, Math.round(size * 1.6));
  const target = Math.max(MIN_TARGET_SIZE, Math.round(size * 1.2));
  // How far a die may stray from the middle of the felt, up or down.
  const leeway = Math.min(size * 1.3, Math.max(0, (height - keepHeight) / 2 - size * 0.85));
  return { width, height, size, lane, keepHeight, target, leeway };
}

/**
 * Gives numbers from -1 to 1 that look random, and are the same after a reload or in a replay.
 * @param {number} seed
 */
export function scatter(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) / 2 ** 31;
  };
}

/**
 * @param {Layout} layout
 * @param {number} slot
 * @param {"waiting" | "loose" | "kept"} place
 * @param {number} seed
 * @returns {Spot}
 */
export function restingSpot({ width, height, size, lane, keepHeight, leeway }, slot, place, seed) {
  const x = width / 2 + (slot - 2) * lane;
  const felt = height - keepHeight;
  if (place === "kept") return { x, y: felt + keepHeight / 2, yaw: 0, scale: KEPT_SCALE };
  if (place === "waiting") return { x, y: felt / 2, yaw: 0, scale: 1 };
  const random = scatter(seed * SLOTS.length + slot);
  return {
    x: x + (random() * (lane - size * NARROWEST_LANE)) / 2,
    y: felt / 2 + random() * leeway,
    yaw: random() * 0.25,
    scale: 1,
  };
}

/** @type {(spot: Spot, sides: number[]) => Pose} */
export const lyingPose = ({ x, y, yaw, scale }, sides) => ({
  x,
  y,
  sides,
  scale,
  lift: 0,
  axes: axesOf({ yaw, tumble: 0, heading: 0 }),
});

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} progress From 0 to 1.
 * @returns {Spot}
 */
export function slidingSpot(from, to, progress) {
  const left = (1 - progress) ** 3;
  const turn = Math.atan2(Math.sin(from.yaw - to.yaw), Math.cos(from.yaw - to.yaw));
  const between = (/** @type {keyof Spot} */ key) => to[key] + (from[key] - to[key]) * left;
  return { x: between("x"), y: between("y"), yaw: to.yaw + turn * left, scale: between("scale") };
}
