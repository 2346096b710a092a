/** Takes the tray's place on a score pad. The faces of real dice are tapped in here. */

import { DicePad } from "../../../board/dice-pad.js";
import { el } from "../../../ui/dom.js";

/** @import {Surface} from "../playback.js" */

/** @implements {Surface} */
export class Keypad {
  /** The faces so far. The game has them only once there are five. @type {number[]} */
  faces = [];
  /** @type {(faces: number[]) => void} */
  onChange = () => {};
  felt = el("div", { class: "pad-glow", "aria-hidden": true });
  #pad;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#pad = new DicePad((faces) => this.onChange(faces), { signal });
    this.element = el("div", { class: "pad" }, this.#pad.places, this.#pad.keys, this.felt);
  }

  /** @type {Surface["render"]} */
  render({ dice }) {
    this.#pad.render(dice ?? this.faces);
  }

  // Nothing is thrown here.
  fit() {}
  throw() {}
  async land() {}
  stop() {}
}
