/** A seat's name at a large table, fitted to its box. A page that uses it links css/components/seats.css. */

import { briefName } from "../strings/common.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { nameText } from "../ui/names.js";
import { labelsOf } from "./labels.js";

/** A line breaks before it, and never inside it. */
const WHOLE_ENDING = /(さん|ちゃん|くん|\d{2,4})$/;

export class SeatName {
  element = el("span", { class: "seat-name" });
  #seat;
  /** @type {string[]} */
  #names = [];
  #em = Number.POSITIVE_INFINITY;

  /** @param {number} seat */
  constructor(seat) {
    this.#seat = seat;
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#em = contentRect.width / Number.parseFloat(getComputedStyle(this.element).fontSize);
      this.#draw();
    }).observe(this.element);
  }

  /** @param {import("@yachtclub/types").View["players"]} players */
  render(players) {
    const names = players.map(briefName);
    if (names.every((name, seat) => name === this.#names[seat])) return;
    this.#names = names;
    this.#draw();
  }

  #draw() {
    const name = this.#names[this.#seat];
    const label = labelsOf(this.#names, this.#em)[this.#seat];
    const isCut = label !== name;
    setAttributes(this.element, { title: isCut && name });
    const text = nameText(label, { "aria-hidden": isCut || null });
    const [ending] = WHOLE_ENDING.exec(label) ?? [];
    if (ending)
      fill(text, label.slice(0, -ending.length), el("span", { class: "unbroken" }, ending));
    fill(this.element, text, isCut && nameText(name, { class: "visually-hidden" }));
  }
}
