/** The animation queue. It lags behind the true game, and shows each move at a pace one can follow. */

import { isLarge } from "../../board/seats.js";
import { preference } from "../../core/preferences.js";
import { later } from "../../core/timers.js";
import { maxMovesShown } from "./steps.js";

/** @import {Move, View} from "@yachtclub/types" */
/** @import {Step} from "./steps.js" */
/**
 * Where the dice are shown: the tray, or a score pad's keys.
 * @typedef {Pick<import("../../board/tray.js").Tray, "element" | "felt" | "fit" | "render" | "throw" | "land" | "stop">} Surface
 */

/** The pauses before each part of a move that the CPU or a timeout makes. */
const PAUSE_MS = { think: 600, keep: 450, choose: 650 };
const FAST = { pause: 0.15, throw: 0.6 };
/** Nobody wants to watch several CPUs, or a seat that was left, at the pace of one opponent. */
const BRISK = { pause: 0.35, throw: 0.6 };
const REPLAY = { pause: 0.7, throw: 0.7 };

export const throwPace = () => (preference("fast") ? FAST.throw : 1);

export class Playback {
  busy = false;
  /** Whether it shows moves that were made before the player came. */
  replaying = false;
  /** What the CPU or the opponent is seen to do just before their move. @type {{held?: number[], category?: string}} */
  gesture = {};
  /** @type {Step[]} */
  #queue = [];
  /** Whether the move being shown was made by the CPU or a timeout. */
  #automatic = false;
  #tray;
  #signal;
  #listeners;

  /**
   * @param {View} view
   * @param {Surface} tray
   * @param {AbortSignal} signal
   * @param {{onChange: () => void, onStep: (step: Step, before: View) => void}} listeners
   */
  constructor(view, tray, signal, listeners) {
    this.shown = view;
    this.#tray = tray;
    this.#signal = signal;
    this.#listeners = listeners;
  }

  /** @param {Step[]} steps */
  async push(steps) {
    this.#queue.push(...steps);
    if (this.busy) return;
    this.busy = true;
    for (let step = this.#queue.shift(); step; step = this.#queue.shift()) {
      const before = this.shown;
      if (step.move && !this.#hurried) await this.#leadUpTo(step.move);
      if (step.view.version !== before.version) this.#tray.stop();
      this.gesture = {};
      this.shown = step.view;
      this.#listeners.onStep(step, before);
    }
    this.busy = this.replaying = false;
    this.#listeners.onChange();
  }

  /**
   * @param {View} from
   * @param {Step[]} steps
   */
  replay(from, steps) {
    this.shown = from;
    this.replaying = true;
    this.push(steps);
  }

  /** Goes to the last view once the move that is being shown has ended. */
  skip() {
    this.#queue = this.#queue.slice(-1).map(({ view }) => ({ view }));
  }

  /** With too many steps waiting, they are shown without animation, to catch up. */
  get #hurried() {
    return (
      document.hidden || this.#signal.aborted || this.#queue.length > maxMovesShown(this.shown) + 1
    );
  }

  get #pace() {
    const { players, turn, deal } = this.shown;
    // A turn that timed out must be over well within a tournament's break.
    if (preference("fast") || players[turn].left || (deal?.tournament && this.#automatic))
      return FAST;
    if (this.replaying) return isLarge(this.shown) ? BRISK : REPLAY;
    return isLarge(this.shown) && players[turn].cpu ? BRISK : { pause: 1, throw: 1 };
  }

  /** @param {Move} move */
  async #leadUpTo(move) {
    const automatic = move.by !== "player" || this.replaying;
    this.#automatic = automatic;
    await this.#show({}, automatic ? PAUSE_MS.think : 0);
    if (move.type === "roll") {
      const changesHold = automatic && String(move.held) !== String(this.shown.held);
      await this.#show({ held: move.held }, changesHold ? PAUSE_MS.keep : 0);
      this.#tray.throw(this.shown, move.held, this.#pace.throw);
      await this.#tray.land(move.dice);
    } else if (move.type === "score" && automatic) {
      const previews = { ...this.shown.previews, [move.category]: move.points };
      this.shown = { ...this.shown, previews };
      await this.#show({ category: move.category }, PAUSE_MS.choose);
    }
  }

  /**
   * @param {Playback["gesture"]} gesture
   * @param {number} ms
   */
  async #show(gesture, ms) {
    this.gesture = gesture;
    this.#listeners.onChange();
    if (!ms || this.#hurried) return;
    await new Promise((resolve) => later(() => resolve(null), ms * this.#pace.pause, this.#signal));
  }
}
