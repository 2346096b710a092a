/** Names, totals and whose turn it is. A page that uses it links css/components/scoreboard.css and seats.css. */

import { rulesetOf } from "../core/boot.js";
import { BOARD } from "../strings/board.js";
import { el, setAttributes, setText } from "../ui/dom.js";
import { setName } from "../ui/names.js";
import { opensCard, playerMark } from "../ui/people.js";
import { GUARD_MS } from "../ui/tap-guard.js";
import { SeatName } from "./seat-name.js";
import { isLarge, seatOrder } from "./seats.js";

/** @import {View} from "@yachtclub/types" */

/** A wide screen shows every column, and a narrow one two. @param {number} side */
const hasColumnInView = (side) =>
  Boolean(document.querySelector(`.sheet td[data-side="${side}"]`)?.clientWidth);

export class Scoreboard {
  #round = el("b");
  #plates;

  /**
   * @param {View} view Any view of the game.
   * @param {{first?: number, onPick?: (seat: number) => void}} [options] `first`: the seat on the
   *   left. With three seats or more, a tap on one picks its column. Once that is in view, and at a
   *   smaller table, a tap opens the player's card.
   */
  constructor(view, { first = 0, onPick } = {}) {
    const large = isLarge(view);
    const { players } = view;
    // Plain figures alone would tell nobody apart.
    const marked = players.some(({ user, cpu }) => user || cpu);
    let pickedAt = -GUARD_MS;
    /** @type {(event: Event, seat: number, side: number) => void} */
    const pick = (event, seat, side) => {
      if (!hasColumnInView(side)) pickedAt = event.timeStamp;
      if (event.timeStamp - pickedAt < GUARD_MS) event.preventDefault();
      onPick?.(seat);
    };
    this.#plates = seatOrder(view, first).map((seat, side) => {
      const player = players[seat];
      const fitted = large ? new SeatName(seat) : undefined;
      const name = el(
        "span",
        { class: large ? "plate-name" : "plate-name ellipsis" },
        fitted?.element,
      );
      const total = el("b", { class: "plate-total" });
      const toMove = el("span", { class: "visually-hidden" }, BOARD.toMove);
      const away = el("span", { class: "plate-away" }, BOARD.away);
      const plate = el(
        large || player.user ? "button" : "div",
        {
          class: "plate",
          "data-side": side,
          "data-seat": seat,
          ...(player.user && opensCard(player, view.ruleset)),
          ...(large && {
            type: "button",
            onclick: (/** @type {Event} */ event) => pick(event, seat, side),
          }),
        },
        marked && playerMark(player, players),
        name,
        total,
        view.match?.rated && el("span", { class: "plate-rating" }),
        away,
        view.rival && seat > 0 && el("span", { class: "plate-record" }, BOARD.record),
        toMove,
      );
      return { seat, plate, name, fitted, total, toMove, away };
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
      { class: "scoreboard", "data-seats": players.length, "data-large": large },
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
    for (const { seat, plate, name, fitted, total, toMove, away } of this.#plates) {
      const active = view.status === "playing" && view.turn === seat;
      if (fitted) fitted.render(view.players);
      else setName(name, view.players[seat].name);
      setText(total, view.players[seat].total);
      setAttributes(plate, {
        "data-active": active || (!view.rival && view.winners.includes(seat)),
      });
      setAttributes(plate, {
        "aria-pressed": columns?.includes(seat),
        "data-left": columns && view.players[seat].left,
      });
      toMove.hidden = !active;
      away.hidden = !(awaySeats.includes(seat) && view.players[seat].user);
    }
  }
}
