/**
 * Five places for dice, filled by tapping faces or typing digits. A page that uses it links
 * css/components/dice-pad.css.
 */

import { BOARD } from "../strings/board.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { paintDie, SLOTS } from "./cube.js";

const FACES = [1, 2, 3, 4, 5, 6];
const PIXELS = 200;
const FACE_KEY = /^(?:Digit|Numpad)([1-6])$/;

/** @param {number} face */
function cube(face) {
  const canvas = el("canvas", { width: PIXELS, height: PIXELS, "aria-hidden": true });
  paintDie(canvas, face, { yaw: 0, tumble: 0, heading: 0 });
  return canvas;
}

export class DicePad {
  /** @type {number[]} */
  #dice = [];
  #startsOver;

  /**
   * @param {(dice: number[]) => void} onChange
   * @param {{startsOver?: boolean, signal?: AbortSignal}} [options] With `startsOver`, a sixth face
   *   begins the next roll. Otherwise it is ignored.
   */
  constructor(onChange, { startsOver = false, signal } = {}) {
    this.#startsOver = startsOver;
    const add = (/** @type {number} */ face) => {
      if (this.#dice.length < SLOTS.length) onChange([...this.#dice, face]);
      else if (startsOver) onChange([face]);
    };
    const remove = (/** @type {number} */ slot) =>
      slot in this.#dice && onChange(this.#dice.toSpliced(slot, 1));

    const group = { role: "group", "data-never-guarded": true };
    this.places = el(
      "div",
      { ...group, class: "throw-dice", "aria-label": BOARD.enteredDice },
      SLOTS.map((slot) => el("button", { type: "button", onclick: () => remove(slot) })),
    );
    this.keys = el(
      "div",
      { ...group, class: "throw-faces", "aria-label": BOARD.facesToAdd },
      FACES.map((face) =>
        el(
          "button",
          { type: "button", "aria-label": BOARD.addDie(face), onclick: () => add(face) },
          el("span", { class: "face", "data-face": face }),
        ),
      ),
    );

    /** @param {KeyboardEvent} event */
    const type = (event) => {
      const isCovered = document.querySelector("dialog[open]") !== this.keys.closest("dialog");
      const isTyping = document.activeElement?.matches("input:not([type=radio])");
      if (isCovered || isTyping || !this.keys.offsetParent) return;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const face = FACE_KEY.exec(event.code)?.[1];
      if (face) add(Number(face));
      else if (event.key === "Backspace") remove(this.#dice.length - 1);
    };
    addEventListener("keydown", type, { signal });
  }

  /** @param {number[]} dice */
  render(dice) {
    this.#dice = dice;
    [...this.places.children].forEach((place, slot) => {
      const face = dice.at(slot);
      if (place.getAttribute("data-face") !== (face ? String(face) : null))
        fill(place, face && cube(face));
      setAttributes(place, {
        "data-face": face,
        "data-next": slot === dice.length,
        "aria-label": face ? BOARD.removeDie(face) : BOARD.emptyPlace,
        "aria-disabled": !face,
      });
    });
    const isFull = dice.length === SLOTS.length && !this.#startsOver;
    for (const key of this.keys.children) setAttributes(key, { "aria-disabled": isFull });
  }
}
