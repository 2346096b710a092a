/**
 * One throw, as a pure function of its seed and the time: no DOM and no clock.
 *
 * paths.js says where the dice go. Their tumbling is worked out backwards from how they come to lie,
 * so it needs no correction, and the pips are put on each side while that side is out of sight.
 */

import { axesOf, facings, HEAD_ON, SLOTS, SPAN, sidesOf, turned } from "./cube.js";
import { QUARTER, restingSpot, scatter } from "./motion.js";
import { emerged, findPaths, hopHeight, knocksOf, ROLL, rollLeft, STEP_MS } from "./paths.js";

/** @import {Axes, Vector} from "./cube.js" */
/** @import {Layout, Point, Pose} from "./motion.js" */
/** @import {Path, Walls} from "./paths.js" */

/**
 * @typedef {object} Scene In pixels from the tray's corner.
 * @property {Layout} layout
 * @property {Walls} table Where dice may go.
 * @property {Point} hand
 * @property {Pose[]} from How all five dice lay.
 * @property {number[]} thrown
 * @property {number} seed
 */

/** @typedef {{at: number, strength: number, against: "table" | "wall" | "die"}} Impact */

/** How long the hand takes to pick up the dice. */
const SCOOP_MS = 70;
const ROCK_MS = 100;
/** A side that faces the eye no more than this is edge on, and its pips cannot be made out. */
const EDGE_ON = 0.05;
/** A spin's fall from the corner, and its speed in radians a millisecond. */
const TOPPLE_MS = 240;
const SPIN = 0.021;
/** How long a spin goes on after a late answer, so that each side is turned away once. */
const LAST_SPIN_MS = 130;
const ON_CORNER = Math.PI - Math.atan(Math.SQRT2);
const LANDING_GAP_MS = 20;
/** How long after the others the deciding die settles. */
const SUSPENSE_MS = { slight: 70, great: 330 };
/** A turn's first roll has least at stake, and takes this share of the time. */
export const FIRST_ROLL_PACE = 0.81;

/** @type {(value: number) => number} */
const share = (value) => Math.max(0, Math.min(1, value));
/** @type {(step: number) => number} */
const timeOf = (step) => SCOOP_MS + step * STEP_MS;

/**
 * Whether the other four dice are alike, or are four of a run of five, so that all hangs on this one.
 * @type {(faces: number[], slot: number) => boolean}
 */
function decides(faces, slot) {
  const others = faces.filter((_, each) => each !== slot);
  const kinds = new Set(others).size;
  return kinds === 1 || (kinds === 4 && Math.max(...others) - Math.min(...others) <= 4);
}

/** One die's part in a throw. */
class Tumble {
  /** When it starts to fall from its corner: Infinity until that is known, null if it just rolls. @type {number | null} */
  topples = Infinity;
  /** The true face on each side, and when it is put there. @type {{face: number, since: number}[]} */
  pips = [];
  /** Its axes at each step of its flight. @type {Axes[]} */
  #axes = [];
  /** How it turns in each step. @type {Vector[]} */
  #spins = [];

  /**
   * @param {Path} path
   * @param {Walls} walls
   * @param {() => number} random
   */
  constructor(path, walls, random) {
    const { points } = path;
    const { home, arrival, heading } = path.goal;
    this.slot = home.slot;
    this.knocks = knocksOf(path, walls);
    this.path = path;
    this.rollsAt = timeOf(arrival);
    /** The pips that it shows until the faces are known. */
    this.guess = sidesOf(Math.floor(4 + random() * 3));
    this.twist = (random() < 0 ? -1 : 1) * (1 + random() * 0.3);
    this.yaw = heading + QUARTER * Math.round(random() * 2);
    this.#axes[arrival] = this.#ending(this.rollsAt);
    for (let step = arrival - 1; step >= 0; step--) {
      const [dx, dy] = [points[step + 1].x - points[step].x, points[step + 1].y - points[step].y];
      // A fast die skids: if it turned as fast as it travels, the eye would see it turn backwards.
      const grip = 0.36 / (Math.hypot(dx, dy) + 0.1);
      const twist = this.twist * 0.13 * Math.sqrt(1 - step / arrival);
      this.#spins[step] = [-dy * grip, dx * grip, twist];
      this.#axes[step] = turned(this.#axes[step + 1], [dy * grip, -dx * grip, -twist]);
    }
  }

  /** When it falls flat, with only a small rock to come. */
  get lands() {
    return this.topples === null ? this.rollsAt + ROLL.steps * STEP_MS : this.topples + TOPPLE_MS;
  }

  /** How far it has turned about the vertical since its flight ended. @param {number} time */
  #spun(time) {
    const { topples, rollsAt, twist } = this;
    if (topples !== null && time <= topples) return twist * SPIN * (time - rollsAt);
    const start = topples ?? rollsAt;
    const span = this.lands + ROCK_MS / 2 - start;
    const spin = topples === null ? 0 : twist * SPIN;
    const before = spin * (start - rollsAt);
    const after = (spin * span) / 2;
    // It skids a little further or less far, so as not to lie head on to the eye.
    const quarters = (this.yaw + before + after - HEAD_ON) / QUARTER;
    const skid = (Math.floor(quarters) + 0.5 - quarters) * QUARTER * 0.45;
    return before + (after + skid) * (1 - (1 - share((time - start) / span)) ** 2);
  }

  /** Its turn about the vertical once it is still. */
  get lastYaw() {
    return this.yaw + this.#spun(Infinity);
  }

  /** Its axes from the end of its flight on. @param {number} time */
  #ending(time) {
    let tumble = Math.PI * rollLeft((time - this.rollsAt) / STEP_MS);
    let corner = 0;
    if (this.topples !== null) {
      const risen = 1 - (1 - share((time - this.rollsAt) / 120)) ** 2;
      const fallen = share((time - this.topples) / TOPPLE_MS);
      const wobble = 0.09 * Math.sin((time - this.rollsAt) / 37);
      tumble = (Math.PI + (ON_CORNER + wobble - Math.PI) * risen) * (1 - fallen ** 1.6);
      corner = (QUARTER / 2) * risen * (1 - fallen ** 3);
    }
    const rocked = share((time - this.lands) / ROCK_MS);
    tumble -= 0.24 * Math.sin(rocked * 2 * Math.PI) * (1 - rocked) ** 1.5;
    const spun = this.#spun(time);
    return axesOf({
      yaw: this.yaw + spun,
      tumble,
      heading: this.path.goal.heading - QUARTER + spun + corner,
    });
  }

  /** @param {number} time */
  #axesAt(time) {
    if (time >= this.rollsAt) return this.#ending(time);
    const step = (time - SCOOP_MS) / STEP_MS;
    const [x, y, z] = this.#spins[Math.floor(step)];
    const part = step % 1;
    return turned(this.#axes[Math.floor(step)], [x * part, y * part, z * part]);
  }

  /**
   * @param {number} time
   * @param {number} size A die's edge in pixels.
   * @returns {Pose}
   */
  poseAt(time, size) {
    const { path, pips } = this;
    const step = Math.min((time - SCOOP_MS) / STEP_MS, path.points.length - 1);
    const [a, b] = [path.points[Math.floor(step)], path.points[Math.ceil(step)]];
    return {
      x: (a.x + (b.x - a.x) * (step % 1)) * size,
      y: (a.y + (b.y - a.y) * (step % 1)) * size,
      lift: Math.max(0, hopHeight(path, step)),
      scale: emerged(path, step),
      axes: this.#axesAt(time),
      sides: this.guess.map((face, side) => (pips[side]?.since <= time ? pips[side].face : face)),
    };
  }

  /**
   * For each side, a moment from `since` on at which it is turned well away from the eye, or else
   * as far away as it gets.
   * @param {number} since
   */
  #unseen(since) {
    const sides = Array.from({ length: 6 }, () => ({ at: since, facing: Infinity }));
    const open = (/** @type {{facing: number}} */ { facing }) => facing > -0.3;
    for (let at = since; at < this.lands && sides.some(open); at += STEP_MS) {
      facings(this.#axesAt(at)).forEach((facing, side) => {
        if (open(sides[side]) && facing < sides[side].facing) sides[side] = { at, facing };
      });
    }
    return sides;
  }

  /**
   * Ends by rolling if there is still time to change its pips unseen, and by spinning if not.
   * @param {number} face
   * @param {number} time When the face became known.
   * @param {number} earliest When it may land.
   */
  settleOn(face, time, earliest) {
    // In the hand, every side is out of sight.
    const unseen = () => (time < SCOOP_MS ? [] : this.#unseen(time));
    this.topples = null;
    const rolls =
      time <= this.rollsAt &&
      this.lands >= earliest &&
      unseen().every(({ facing }) => facing < EDGE_ON);
    if (!rolls) this.topples = Math.max(time + LAST_SPIN_MS, this.rollsAt, earliest - TOPPLE_MS);
    const moments = unseen();
    this.pips = sidesOf(face).map((face, side) => ({ face, since: moments[side]?.at ?? 0 }));
  }

  /** @returns {Impact[]} */
  get impacts() {
    /** @type {(at: number, strength: number) => Impact} */
    const thud = (at, strength) => ({ at, strength, against: "table" });
    return [
      ...this.knocks.map(({ step, speed, against }) => ({
        at: timeOf(step),
        strength: share(speed * 3),
        against,
      })),
      ...this.path.goal.bounces.map((step, i) => thud(timeOf(step), 0.9 - i * 0.17)),
      thud(this.topples ?? this.rollsAt + (ROLL.length / 2 / ROLL.speed) * STEP_MS, 0.25),
      thud(this.lands, this.topples === null ? 0.4 : 0.7),
      thud(this.lands + ROCK_MS / 2, 0.12),
    ];
  }
}

export class Throw {
  /** When the last die falls flat, in milliseconds from the start. It is unknown until the faces are. */
  lands = Infinity;
  #scene;
  #dice;

  /**
   * @param {Scene} scene
   * @returns {Throw | null} Null on a table with no room for a throw.
   */
  static plan(scene) {
    const { layout, table, thrown, seed } = scene;
    const { size } = layout;
    const inEdges = (/** @type {Point} */ { x, y }) => ({ x: x / size, y: y / size });
    const random = scatter(~seed);
    const walls = {
      left: table.left / size + SPAN / 2,
      right: table.right / size - SPAN / 2,
      // A die in the air is drawn higher up the screen than it is.
      top: table.top / size + SPAN / 2 + 0.15,
      bottom: table.bottom / size - SPAN / 2,
    };
    const hand = {
      x: Math.max(walls.left, Math.min(walls.right, scene.hand.x / size)),
      y: Math.min(walls.bottom, scene.hand.y / size),
    };
    const course = {
      walls,
      hand,
      homes: thrown.map((slot) => ({ slot, ...inEdges(restingSpot(layout, slot, "loose", seed)) })),
      kept: SLOTS.filter((slot) => !thrown.includes(slot)).map((slot) =>
        inEdges(restingSpot(layout, slot, "kept", seed)),
      ),
    };
    const dice = findPaths(course, random)?.map((path) => new Tumble(path, walls, random));
    return dice ? new Throw(scene, dice) : null;
  }

  /**
   * @param {Scene} scene
   * @param {Tumble[]} dice
   */
  constructor(scene, dice) {
    this.#scene = scene;
    this.#dice = dice.sort((a, b) => a.rollsAt - b.rollsAt);
    /** Everything that can be heard, in no order. */
    this.impacts = dice.flatMap((die) => die.impacts);
  }

  /**
   * Gives the faces to end on. Nothing that has been shown before `time` changes.
   * @param {number[]} faces All five.
   * @param {number} time
   */
  answer(faces, time) {
    const dice = this.#dice;
    const decider = dice.findLast(({ slot }) => decides(faces, slot));
    // The wait is longest for five alike, and when the player has kept dice to try for it.
    const great = dice.length < 3 || new Set(faces).size < 3;
    let landed = 0;
    for (const die of dice) {
      if (die === decider) continue;
      die.settleOn(faces[die.slot], time, landed + LANDING_GAP_MS);
      landed = die.lands;
    }
    const usual = Math.max(landed, (decider?.rollsAt ?? 0) + ROLL.steps * STEP_MS);
    const last = great ? usual + SUSPENSE_MS.great : landed + SUSPENSE_MS.slight;
    decider?.settleOn(faces[decider.slot], time, last);
    this.impacts = dice.flatMap((die) => die.impacts);
    this.lands = Math.max(...dice.map((die) => die.lands));
  }

  /** When it has stopped rocking. */
  get ends() {
    return this.lands + ROCK_MS;
  }

  /** How each thrown die is turned once it is still, by slot. */
  get yaws() {
    return new Map(this.#dice.map((die) => [die.slot, die.lastYaw]));
  }

  /**
   * The pose of each thrown die, by slot.
   * @param {number} time
   * @returns {Map<number, Pose>}
   */
  posesAt(time) {
    const { size } = this.#scene.layout;
    return new Map(
      this.#dice.map((die) => [
        die.slot,
        time < SCOOP_MS ? this.#scooped(die.slot, time) : die.poseAt(time, size),
      ]),
    );
  }

  /**
   * The dice shrink into the hand as one picture, so they stay apart.
   * @param {number} slot
   * @param {number} time
   * @returns {Pose}
   */
  #scooped(slot, time) {
    const { hand, from } = this.#scene;
    const scale = 1 - (time / SCOOP_MS) ** 2;
    const towards = (/** @type {keyof Point} */ key) =>
      hand[key] + (from[slot][key] - hand[key]) * scale;
    const lift = 1.5 * share((time / SCOOP_MS) * 2);
    return {
      ...from[slot],
      x: towards("x"),
      y: towards("y"),
      lift,
      scale: scale * from[slot].scale,
    };
  }
}
