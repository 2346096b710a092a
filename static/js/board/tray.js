/** The felt with its five dice. A page that uses it links css/components/tray.css and gives it a size. */

import { BOARD } from "../strings/board.js";
import { el, setAttributes } from "../ui/dom.js";
import { SLOTS, SPAN, sidesOf } from "./cube.js";
import { Die } from "./die.js";
import { lyingPose, measure, QUARTER, restingSpot, slidingSpot } from "./motion.js";
import { FIRST_ROLL_PACE, Throw } from "./throw.js";

/** @import {View} from "@yachtclub/types" */
/** @import {Point, Spot} from "./motion.js" */
/** @import {Impact} from "./throw.js" */

/**
 * @typedef {object} Flight A throw under way. Its times are those of its motion, whatever its pace.
 * @property {Throw} motion
 * @property {number[]} thrown
 * @property {number} seed
 * @property {Point} [tap]
 * @property {() => number} time
 * @property {number} heard Up to when its impacts have sounded.
 * @property {{faces: number[], at: number, done: () => void} | null} landing
 */

const SLIDE_MS = 200;
/** More knocks than this in one frame are heard as one. */
const KNOCKS_PER_FRAME = 2;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const motionWanted = () => !reducedMotion.matches && !document.hidden;

/** @type {(view: Pick<View, "id">, rolls: number) => number} */
const seedOf = (view, rolls) =>
  [...view.id].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 1e9, 0) + rolls;

export class Tray {
  #dice = SLOTS.map((slot) => new Die(slot));
  #sockets = SLOTS.map((slot) => el("span", { "data-label": BOARD.keep, "data-key": slot + 1 }));
  #layout = measure(0, 0);
  /** @type {{faces: number[] | null, held: number[], seed: number}} */
  #resting = { faces: null, held: [], seed: 0 };
  /** How each die was turned when its last throw ended. @type {Map<number, number>} */
  #yaws = new Map();
  /** Where each die last lay or slid. */
  #spots = SLOTS.map(() => ({ x: 0, y: 0, yaw: 0, scale: 1 }));
  /** @type {({from: Spot, start: number} | null)[]} */
  #slides = SLOTS.map(() => null);
  /** @type {Flight | null} */
  #flight = null;
  /** A throw that has landed, and whose last die still rocks. @type {Flight | null} */
  #rocking = null;
  #frame = 0;
  #onBounce;

  /**
   * @param {object} [options]
   * @param {string} [options.caption] Printed faintly on the felt.
   * @param {(slot: number) => void} [options.onTap]
   * @param {(strength: number, against: Impact["against"]) => void} [options.onBounce]
   * @param {AbortSignal} [options.signal] Ends its life, if that is shorter than the page's.
   */
  constructor({ caption = "", onTap, onBounce, signal } = {}) {
    this.#onBounce = onBounce;
    /** Lies under the dice, for decoration that must not cover them. */
    this.felt = el("div", { class: "felt", "data-caption": caption, "aria-hidden": true });

    this.element = el(
      "div",
      { class: "tray", role: "group", "aria-label": BOARD.dice },
      this.felt,
      el("div", { class: "keep-row", "aria-hidden": true }, this.#sockets),
      this.#dice.map((die) => die.shadow),
      this.#dice.map((die) => die.button),
    );
    for (const slot of SLOTS) this.#dice[slot].button.onclick = () => onTap?.(slot);
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    // A hidden tab gets no frames, and whoever waits for the landing would wait until it returns.
    document.addEventListener("visibilitychange", () => document.hidden && this.stop(), { signal });
    signal?.addEventListener(
      "abort",
      () => {
        observer.disconnect();
        this.stop();
        cancelAnimationFrame(this.#frame);
      },
      { once: true },
    );
  }

  /** Sizes the dice to the tray. It happens by itself on the frame after any change of size. */
  fit() {
    if (!this.element.clientHeight) return;
    this.#layout = measure(this.element.clientWidth, this.element.clientHeight);
    const { size, lane, keepHeight, target } = this.#layout;
    const lengths = { size, lane, target, keep: keepHeight, span: size * SPAN };
    for (const [name, pixels] of Object.entries(lengths)) {
      this.element.style.setProperty(`--die-${name}`, `${pixels}px`);
    }
    for (const die of this.#dice) die.resize(this.#layout);
    this.#rocking = null;
    const flight = this.#flight;
    if (flight) {
      // The throw goes on from the same moment, as it would have gone on a table of this size.
      const motion = this.#plan(flight.thrown, flight.seed, flight.tap);
      if (!motion) return this.stop();
      if (flight.landing) motion.answer(flight.landing.faces, flight.landing.at);
      flight.motion = motion;
    }
    this.#draw();
  }

  /**
   * @param {Pick<View, "id" | "rolls" | "dice" | "held">} view
   * @param {{held?: number[], enabled?: boolean}} [options]
   */
  render(view, { held = view.held, enabled = false } = {}) {
    const before = SLOTS.map((slot) => this.#placeOf(slot));
    if (String(view.dice) !== String(this.#resting.faces)) this.#rocking = null;
    this.#resting = {
      faces: view.dice,
      held: view.dice ? held : [],
      seed: seedOf(view, view.rolls),
    };
    this.#dice.forEach((die, slot) => {
      const place = this.#placeOf(slot);
      if (place === "waiting") this.#yaws.delete(slot);
      if (place !== before[slot] && this.#layout.size > 0 && motionWanted()) {
        this.#rocking = null;
        this.#slides[slot] = { from: this.#spots[slot], start: performance.now() };
      }
      this.#sockets[slot].toggleAttribute("data-filled", place === "kept");
      setAttributes(die.button, {
        "aria-label": BOARD.die(slot, view.dice?.[slot]),
        "aria-pressed": place === "kept",
        "data-value": view.dice?.[slot],
        disabled: !enabled,
      });
    });
    this.#draw();
  }

  /**
   * Throws the dice that are not held. They keep moving until `land` or `stop`.
   * @param {View} view The game before the roll.
   * @param {number[]} held
   * @param {number} [pace] A share of the usual time.
   * @param {Point} [tap] The point of the window that they leave from, if not just under the tray.
   */
  throw(view, held, pace = 1, tap = undefined) {
    const thrown = SLOTS.filter((slot) => !held.includes(slot));
    if (String(this.#flight?.thrown) === String(thrown)) return;
    this.stop();
    const seed = seedOf(view, view.rolls + 1);
    const start = performance.now();
    const motion = motionWanted() && this.#plan(thrown, seed, tap);
    if (!motion) return;
    const time = () => (performance.now() - start) / pace / (view.dice ? 1 : FIRST_ROLL_PACE);
    this.#rocking = null;
    this.#flight = { motion, thrown, seed, tap, time, heard: 0, landing: null };
    this.#draw();
  }

  /**
   * Lets the throw come to rest on these faces. Render the view after the roll when it resolves.
   * @param {number[]} faces
   * @returns {Promise<void>}
   */
  land(faces) {
    return new Promise((done) => {
      const flight = this.#flight;
      if (flight) {
        flight.landing = { faces, at: flight.time(), done };
        flight.motion.answer(faces, flight.landing.at);
      } else {
        this.#onBounce?.(1, "table");
        this.#onBounce?.(0.7, "die");
        done();
      }
    });
  }

  /** Slides thrown dice back to where they were. */
  stop() {
    const flight = this.#flight;
    if (flight && motionWanted()) {
      for (const [slot, { x, y, scale }] of flight.motion.posesAt(flight.time())) {
        const from = { ...this.#spots[slot], x, y, scale };
        this.#slides[slot] = { from, start: performance.now() };
      }
    }
    flight?.landing?.done();
    this.#flight = null;
    this.#draw();
  }

  /** @param {number} slot */
  #placeOf(slot) {
    if (!this.#resting.faces) return "waiting";
    return this.#resting.held.includes(slot) ? "kept" : "loose";
  }

  /** @param {number} slot */
  #sidesOf(slot) {
    return sidesOf(this.#resting.faces?.[slot] ?? 0);
  }

  /**
   * Plans a throw over as much of the table as is in the window. There is none if the tray is not.
   * @param {number[]} thrown
   * @param {number} seed
   * @param {Point} [tap]
   */
  #plan(thrown, seed, tap) {
    const { element } = this;
    const layout = this.#layout;
    const root = document.documentElement;
    const tray = element.getBoundingClientRect();
    if (!tray.height || tray.bottom < 0 || tray.top > root.clientHeight) return null;
    const area = (element.closest(".table, .replay") ?? root).getBoundingClientRect();
    const [x, y] = [tray.left + element.clientLeft, tray.top + element.clientTop];
    const table = {
      left: Math.min(0, Math.max(area.left, 0) - x),
      right: Math.max(layout.width, Math.min(area.right, root.clientWidth) - x),
      top: Math.min(-2 * layout.size, Math.max(area.top, 0) - y),
      bottom: Math.max(layout.height, Math.min(area.bottom, root.clientHeight) - y),
    };
    const hand = {
      x: tap ? tap.x - x : layout.width / 2,
      y: Math.min(tap ? tap.y - y : layout.height + layout.size, table.bottom - layout.size / 2),
    };
    const from = SLOTS.map((slot) => lyingPose(this.#spots[slot], this.#sidesOf(slot)));
    return Throw.plan({ layout, table, hand, from, thrown, seed });
  }

  /**
   * Sounds what has struck since the last frame, and lands the throw when its last die is down.
   * @param {Flight} flight
   */
  #advance(flight) {
    const { motion, landing, seed, heard } = flight;
    const time = flight.time();
    const struck = motion.impacts.filter(({ at }) => at > heard && at <= time);
    struck.sort((a, b) => b.strength - a.strength);
    for (const { strength, against } of struck.slice(0, KNOCKS_PER_FRAME))
      this.#onBounce?.(strength, against);
    flight.heard = time;
    if (this.#flight && landing && time >= motion.lands) {
      const held = SLOTS.filter((slot) => !flight.thrown.includes(slot));
      this.#resting = { faces: landing.faces, held, seed };
      for (const [slot, yaw] of motion.yaws) this.#yaws.set(slot, yaw);
      this.#flight = null;
      this.#rocking = flight;
      landing.done();
    }
    if (time < motion.ends) return motion.posesAt(time);
    this.#rocking = null;
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    if (this.#layout.size <= 0) return;
    const flight = this.#flight ?? this.#rocking;
    const poses = flight && this.#advance(flight);
    this.#dice.forEach((die, slot) => {
      const pose = poses?.get(slot);
      if (pose) this.#slides[slot] = null;
      const lying = this.#lying(slot);
      die.show(pose ?? lying, Boolean(pose ?? this.#slides[slot]));
    });
    const moving = Boolean(poses) || this.#slides.some(Boolean);
    this.element.toggleAttribute("data-moving", moving);
    this.element.toggleAttribute("data-flying", Boolean(this.#flight));
    if (moving) this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** The pose of a die that is not being thrown. @param {number} slot */
  #lying(slot) {
    const place = this.#placeOf(slot);
    const rest = restingSpot(this.#layout, slot, place, this.#resting.seed);
    const yaw = this.#yaws.get(slot) ?? rest.yaw;
    // A kept die is squared up by the shortest turn.
    rest.yaw = place === "loose" ? yaw : Math.round(yaw / QUARTER) * QUARTER;
    const slide = this.#slides[slot];
    const progress = slide ? (performance.now() - slide.start) / SLIDE_MS : 1;
    if (progress >= 1) this.#slides[slot] = null;
    this.#spots[slot] = slide && progress < 1 ? slidingSpot(slide.from, rest, progress) : rest;
    return lyingPose(this.#spots[slot], this.#sidesOf(slot));
  }
}
