/** The score sheet. A page that uses it links css/components/sheet.css and seats.css. */

import { rulesetOf } from "../core/boot.js";
import { BOARD } from "../strings/board.js";
import { el, fill, setAttributes, setText } from "../ui/dom.js";
import { flatDice, flatDie } from "../ui/icons.js";
import { setName } from "../ui/names.js";
import { SeatName } from "./seat-name.js";
import { isLarge, seatOrder } from "./seats.js";

/** @import {Category, ScoreMove, View} from "@yachtclub/types" */

/**
 * @typedef {object} SheetOptions
 * @property {number | null} [own] The seat whose cells are buttons.
 * @property {boolean} [enabled] Whether those buttons can score now.
 * @property {string | null} [selected] The category that the player to move is about to fill.
 * @property {ScoreMove[]} [entries] The scores so far, to mark the latest and those of a timeout.
 * @property {number[]} [columns] The two seats that a narrow screen shows of a large table.
 */

export class Sheet {
  #ruleset;
  #seats;
  #onHelp;
  /** @type {{seat: number, box: HTMLElement}[]} */
  #columnBoxes = [];
  /** @type {((view: View, options: SheetOptions) => void)[]} */
  #updates = [];

  /**
   * @param {View} view Any view of the game.
   * @param {object} [options]
   * @param {number} [options.first] The seat in the left column.
   * @param {(category: string) => void} [options.onPick]
   * @param {(category: string) => void} [options.onHelp] Makes each row's name a button.
   */
  constructor(view, { first = 0, onPick, onHelp } = {}) {
    this.#ruleset = rulesetOf(view.ruleset);
    this.#seats = seatOrder(view, first);
    this.#onHelp = onHelp;
    const rows = (/** @type {boolean} */ numbers) =>
      this.#ruleset.categories
        .filter((category) => (category.face !== null) === numbers)
        .map((category) => this.#categoryRow(category, onPick));
    const upper = [...rows(true), this.#bonusRow()];
    const lower = rows(false);
    this.element = el(
      "div",
      { class: "sheet", "data-seats": this.#seats.length, "data-large": isLarge(view) },
      this.#block(BOARD.numberSection, upper),
      this.#block(BOARD.combinations, [...lower, this.#totalRow(lower.length >= upper.length)]),
    );
    this.element.style.setProperty("--seats", String(this.#seats.length));
  }

  /**
   * @param {View} view
   * @param {SheetOptions} [options]
   */
  render(view, options = {}) {
    for (const { seat, box } of this.#columnBoxes) {
      box.toggleAttribute("data-active", view.status === "playing" && view.turn === seat);
      const column = options.columns?.indexOf(seat) ?? -1;
      setAttributes(box, { "data-column": column >= 0 && column });
    }
    for (const update of this.#updates) update(view, options);
  }

  /**
   * One box for each player, kept up to date by `update`.
   * @param {"td" | "th"} tag
   * @param {(box: HTMLElement, seat: number, view: View, options: SheetOptions) => void} update
   */
  #columns(tag, update) {
    return this.#seats.map((seat, side) => {
      const box = el(tag, { "data-side": side, scope: tag === "th" && "col" });
      this.#columnBoxes.push({ seat, box });
      this.#updates.push((view, options) => update(box, seat, view, options));
      return box;
    });
  }

  /** @type {(label: string, rows: HTMLElement[]) => HTMLElement} */
  #block = (label, rows) => {
    /** @type {SeatName[]} */
    const fitted = [];
    const names = this.#columns("th", (box, seat, view) => {
      if (!isLarge(view)) return setName(box, view.players[seat].name);
      fitted[seat] ??= new SeatName(seat);
      fitted[seat].render(view.players);
      if (!box.firstChild) box.append(fitted[seat].element);
    });
    const head = el("tr", {}, el("th", { scope: "col" }, BOARD.category), names);
    return el("table", { "aria-label": label }, el("thead", {}, head), el("tbody", {}, rows));
  };

  /**
   * @param {{id: string, name: string, caption: string}} row
   * @param {HTMLElement | null} picture
   */
  #heading({ id, name, caption }, picture) {
    picture?.setAttribute("aria-hidden", "true");
    const content = [
      el("span", { class: "row-name" }, name, caption && el("small", {}, caption)),
      picture,
    ];
    // The menu leads to the same help, so these stay out of the keyboard's way.
    const help = { type: "button", tabindex: -1, "data-help": id, title: BOARD.helpFor(name) };
    const label = this.#onHelp
      ? el("button", { ...help, class: "row-label", onclick: () => this.#onHelp?.(id) }, content)
      : el("span", { class: "row-label" }, content);
    return el("th", { scope: "row" }, label);
  }

  /**
   * @param {Category} category
   * @param {(category: string) => void} [onPick]
   */
  #categoryRow(category, onPick) {
    const { id, name, face, example } = category;
    const button = el("button", {
      type: "button",
      class: "cell",
      "data-category": id,
      onclick: () => onPick?.(id),
    });
    const plain = this.#seats.map(() => el("span", { class: "cell", role: "img" }));
    const cells = this.#columns("td", (box, seat, view, options) => {
      const cell = seat === options.own ? button : plain[seat];
      if (box.firstChild !== cell) fill(box, cell);
      const { text, state, mark, label } = describeCell(view, seat, id, options.entries ?? []);
      setText(cell, text);
      setAttributes(cell, {
        "aria-label": `${name} ${label}`,
        "data-state": state,
        "data-mark": mark,
        "data-selected": options.selected === id && view.turn === seat,
        disabled: cell === button && !(options.enabled && id in view.previews),
      });
    });
    const picture = face === null ? flatDice(example) : flatDie(face);
    return el("tr", { "data-row": id }, this.#heading(category, picture), cells);
  }

  #bonusRow() {
    const { bonus_threshold: threshold, bonus_points: points } = this.#ruleset;
    const cells = this.#columns("td", (box, seat, view) => {
      const { subtotal, bonus, bonus_reachable: reachable } = view.players[seat];
      const outlook = reachable ? BOARD.missing(threshold - subtotal) : BOARD.outOfReach;
      fill(
        box,
        el("small", {}, `${subtotal}/${threshold}`),
        el("b", {}, bonus ? `+${bonus}` : outlook),
      );
      box.dataset.bonus = bonus ? "won" : reachable ? "open" : "lost";
      box.style.setProperty("--progress", String(Math.min(1, subtotal / threshold)));
    });
    const row = { id: "bonus", name: BOARD.bonus, caption: BOARD.bonusRule(threshold, points) };
    return el("tr", { class: "bonus-row" }, this.#heading(row, null), cells);
  }

  /** @param {boolean} spare Whether the two-block layout has no room for it. */
  #totalRow(spare) {
    return el(
      "tr",
      { class: spare ? "total-row spare" : "total-row" },
      el("th", { scope: "row" }, el("span", { class: "row-label" }, BOARD.total)),
      this.#columns("td", (box, seat, view) => setText(box, view.players[seat].total)),
    );
  }
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} category
 * @param {ScoreMove[]} entries
 */
function describeCell(view, seat, category, entries) {
  const points = view.players[seat].sheet[category];
  if (typeof points === "number") {
    const own = entries.filter(
      (entry) => entry.seat === seat && view.players[seat].sheet[entry.category] !== null,
    );
    const last = seat > 0 && view.rival ? view.rival.latest : own.at(-1)?.category;
    const latest = last === category && view.status === "playing";
    const timedOut = own.some((entry) => entry.category === category && entry.by === "timeout");
    const label = [BOARD.written(points), latest && BOARD.lastEntry, timedOut && BOARD.timedOut];
    const mark = [latest && "latest", timedOut && "timeout"].filter(Boolean).join(" ");
    return {
      text: points,
      state: "written",
      mark: mark || null,
      label: label.filter(Boolean).join(" "),
    };
  }
  const preview =
    view.turn === seat && view.status === "playing" ? view.previews[category] : undefined;
  if (preview === undefined) return { text: "", state: "empty", label: BOARD.empty };
  if (preview > 0 && preview === Math.max(...Object.values(view.previews))) {
    return { text: preview, state: "highest", label: `${BOARD.preview(preview)} ${BOARD.highest}` };
  }
  return { text: preview, state: preview ? "preview" : "zero", label: BOARD.preview(preview) };
}
