/** Names, totals and whose turn it is. A page that uses it links css/components/scoreboard.css and seats.css. */

import { rulesetOf } from "../core/boot.js";
import { BOARD } from "../strings/board.js";
import { el, setAttributes, setText } from "../ui/dom.js";
import { isLarge, seatOrder } from "./seats.js";

/** @import {View} from "@yachtclub/types" */

export class Scoreboard {
  #round = el("b");
  #plates;

  /**
   * @param {View} view Any view of the game.
   * @param {{first?: number, onPick?: (seat: number) => void}} [options] `first`: the seat on the
   *   left. With three seats or more, each is a button that picks its column.
   */
  constructor(view, { first = 0, onPick } = {}) {
    const large = isLarge(view);
    this.#plates = seatOrder(view, first).map((seat, side) => {
      const name = el("span", { class: "plate-name ellipsis" });
      const total = el("b", { class: "plate-total" });
      const toMove = el("span", { class: "visually-hidden" }, BOARD.toMove);
      const away = el("span", { class: "plate-away" }, BOARD.away);
      const plate = el(
        large ? "button" : "div",
        {
          class: "plate",
          "data-side": side,
          "data-seat": seat,
          ...(large && { type: "button", onclick: () => onPick?.(seat) }),
        },
        name,
        total,
        away,
        view.rival && seat > 0 && el("span", { class: "plate-record" }, BOARD.record),
        toMove,
      );
      return { seat, plate, name, total, toMove, away };
    });
    const rounds = rulesetOf(view.ruleset).categories.length;
    /** Between the players. An online match adds its clock here. */
    this.middle = el(
      "div",
      { class: "scoreboard-middle" },
      el("span", { class: "round-label" }, BOARD.round),
      el("span", { class: "round" }, this.#round, `/${rounds}`),
    );
    const [left, ...others] = this.#plates.map(({ plate }) => plate);
    this.element = el(
      "div",
      { class: "scoreboard", "data-seats": view.players.length, "data-large": large },
      left,
      this.middle,
      others,
    );
  }

  /**
   * @param {View} view
   * @param {{away?: number[], columns?: number[]}} [options] `away`: the seats with no connection.
   *   `columns`: those that a narrow screen shows of a large table.
   */
  render(view, { away: awaySeats = [], columns } = {}) {
    setText(this.#round, view.round);
    for (const { seat, plate, name, total, toMove, away } of this.#plates) {
      const active = view.status === "playing" && view.turn === seat;
      setText(name, view.players[seat].name);
      setText(total, view.players[seat].total);
      setAttributes(plate, {
        "data-active": active || (!view.rival && view.winners.includes(seat)),
      });
      setAttributes(plate, {
        "aria-pressed": columns?.includes(seat),
        "data-left": columns && view.players[seat].left,
      });
      toMove.hidden = !active;
      away.hidden = !awaySeats.includes(seat);
    }
  }
}
