/** The felt with its five dice. A page that uses it links css/components/tray.css and gives it a size. */

import { BOARD } from "../strings/board.js";
import { el, setAttributes } from "../ui/dom.js";
import { SPAN } from "./cube.js";
import { Die } from "./die.js";
import {
  BOUNCES,
  measure,
  restingPose,
  SLOTS,
  slidingPose,
  thrownPose,
  WAIT_AT,
} from "./motion.js";

/** @import {View} from "@yachtclub/types" */
/** @import {Pose} from "./motion.js" */

/**
 * @typedef {object} Throw
 * @property {number[]} thrown
 * @property {number} seed
 * @property {Pose[]} from
 * @property {number} ms
 * @property {number} start Moves later by each lap spent waiting for the faces.
 * @property {number} bounces How many have sounded.
 * @property {{faces: number[], since: number, done: () => void} | null} landing
 */

const THROW_MS = 860;
const SLIDE_MS = 200;
const LAP_MS = 260;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const motionWanted = () => !reducedMotion.matches && !document.hidden;

/** @type {(view: Pick<View, "id">, rolls: number) => number} */
const seedOf = (view, rolls) => view.id.charCodeAt(0) + view.id.charCodeAt(1) * 7 + rolls;

export class Tray {
  #dice = SLOTS.map((slot) => new Die(slot));
  #sockets = SLOTS.map((slot) => el("span", { "data-label": BOARD.keep, "data-key": slot + 1 }));
  #layout = measure(0, 0);
  /** @type {{faces: number[] | null, held: number[], seed: number}} */
  #resting = { faces: null, held: [], seed: 0 };
  /** @type {({from: Pose, start: number} | null)[]} */
  #slides = SLOTS.map(() => null);
  /** @type {Throw | null} */
  #throw = null;
  #frame = 0;
  #onBounce;

  /**
   * @param {object} [options]
   * @param {string} [options.caption] Printed faintly on the felt.
   * @param {(slot: number) => void} [options.onTap]
   * @param {(strength: number, dice: number) => void} [options.onBounce]
   */
  constructor({ caption = "", onTap, onBounce } = {}) {
    this.#onBounce = onBounce;
    /** Lies under the dice, for decoration that must not cover them. */
    this.felt = el("div", { class: "felt", "data-caption": caption, "aria-hidden": true });

    this.element = el(
      "div",
      { class: "tray", role: "group", "aria-label": BOARD.dice },
      this.felt,
      el("div", { class: "keep-row", "aria-hidden": true }, this.#sockets),
      this.#dice.map((die) => die.button),
    );
    for (const slot of SLOTS) this.#dice[slot].button.onclick = () => onTap?.(slot);
    new ResizeObserver(() => this.fit()).observe(this.element);
    // A hidden tab gets no frames, and whoever waits for the landing would wait until it returns.
    document.addEventListener("visibilitychange", () => document.hidden && this.stop());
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
    this.#draw();
  }

  /**
   * @param {Pick<View, "id" | "rolls" | "dice" | "held">} view
   * @param {{held?: number[], enabled?: boolean}} [options]
   */
  render(view, { held = view.held, enabled = false } = {}) {
    const before = SLOTS.map((slot) => this.#placeOf(slot));
    this.#resting = {
      faces: view.dice,
      held: view.dice ? held : [],
      seed: seedOf(view, view.rolls),
    };
    this.#dice.forEach((die, slot) => {
      const place = this.#placeOf(slot);
      if (place !== before[slot] && this.#layout.size > 0 && motionWanted()) {
        this.#slides[slot] = { from: die.pose, start: performance.now() };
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
   * Throws the dice that are not held. They tumble until `land` or `stop`.
   * @param {View} view The game before the roll.
   * @param {number[]} held
   * @param {number} [pace] A share of the usual time.
   */
  throw(view, held, pace = 1) {
    const thrown = SLOTS.filter((slot) => !held.includes(slot));
    if (String(this.#throw?.thrown) === String(thrown)) return;
    this.stop();
    if (!motionWanted()) return;
    this.#throw = {
      thrown,
      seed: seedOf(view, view.rolls + 1),
      from: this.#dice.map((die) => die.pose),
      ms: THROW_MS * pace,
      start: performance.now(),
      bounces: 0,
      landing: null,
    };
    this.#draw();
  }

  /**
   * Lets the throw come to rest on these faces. Render the view after the roll when it resolves.
   * @param {number[]} faces
   * @returns {Promise<void>}
   */
  land(faces) {
    return new Promise((done) => {
      if (this.#throw) {
        this.#throw.landing = { faces, since: performance.now(), done };
      } else {
        this.#onBounce?.(1, SLOTS.length);
        done();
      }
    });
  }

  /** Puts thrown dice back as they were. */
  stop() {
    this.#throw?.landing?.done();
    this.#throw = null;
    this.#draw();
  }

  /** @param {number} slot */
  #placeOf(slot) {
    if (!this.#resting.faces) return "waiting";
    return this.#resting.held.includes(slot) ? "kept" : "loose";
  }

  /**
   * How far the throw has come. Until the faces are known it hops on the spot, in whole laps.
   * @param {Throw} flight
   * @param {number} now
   */
  #advance(flight, now) {
    const reachedWait = () => flight.start + WAIT_AT * flight.ms;
    const unknownAtWait = () => (flight.landing?.since ?? Infinity) > reachedWait();
    while (unknownAtWait() && now >= reachedWait() + LAP_MS) flight.start += LAP_MS;
    if (unknownAtWait() && now > reachedWait()) {
      return { progress: WAIT_AT, lap: (now - reachedWait()) / LAP_MS };
    }
    return { progress: Math.min(1, (now - flight.start) / flight.ms), lap: 0 };
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    if (this.#layout.size <= 0 && !this.#throw) return;
    const now = performance.now();
    const flight = this.#throw;
    const { progress, lap } = flight ? this.#advance(flight, now) : { progress: 1, lap: 0 };
    if (flight && progress >= BOUNCES[flight.bounces]) {
      this.#onBounce?.(1 - flight.bounces++ / BOUNCES.length, flight.thrown.length);
    }
    if (flight?.landing && progress === 1) {
      this.#resting = { ...this.#resting, faces: flight.landing.faces, seed: flight.seed };
      this.#throw = null;
      flight.landing.done();
    }
    for (const slot of SLOTS) {
      if (this.#throw?.thrown.includes(slot)) this.#drawThrown(slot, this.#throw, progress, lap);
      else this.#drawResting(slot, now);
    }
    const moving = Boolean(this.#throw) || this.#slides.some(Boolean);
    this.element.toggleAttribute("data-moving", moving);
    if (moving) this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** @type {(slot: number, flight: Throw, progress: number, lap: number) => void} */
  #drawThrown = (slot, { thrown, seed, from, landing }, progress, lap) => {
    const pose = thrownPose(this.#layout, { slot, thrown, seed, from: from[slot] }, progress, lap);
    // The true face takes over while the die still spins too fast to read.
    const face = landing?.faces[slot] ?? this.#resting.faces?.[slot] ?? slot + 1;
    this.#slides[slot] = null;
    this.#dice[slot].show(pose, face, true);
  };

  /** @type {(slot: number, now: number) => void} */
  #drawResting = (slot, now) => {
    const rest = restingPose(this.#layout, slot, this.#placeOf(slot), this.#resting.seed);
    const face = this.#resting.faces?.[slot] ?? 0;
    const slide = this.#slides[slot];
    if (slide && now < slide.start + SLIDE_MS) {
      this.#dice[slot].show(
        slidingPose(slide.from, rest, (now - slide.start) / SLIDE_MS),
        face,
        true,
      );
    } else {
      this.#slides[slot] = null;
      this.#dice[slot].show(rest, face, false);
    }
  };
}
