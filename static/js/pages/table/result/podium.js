/** The podium that a game of three or more ends on. */

import { SeatName } from "../../../board/seat-name.js";
import { seatOrder } from "../../../board/seats.js";
import { placeName } from "../../../strings/endings.js";
import { RESULT } from "../../../strings/result.js";
import { el } from "../../../ui/dom.js";
import { playerName } from "../../../ui/people.js";

/**
 * @param {import("@yachtclub/types").View} view
 * @param {number} first The seat in the first colour.
 */
export function podium(view, first) {
  const { players, match } = view;
  const sides = seatOrder(view, first);
  const inOrder = sides.toSorted((a, b) => (players[a].place ?? 0) - (players[b].place ?? 0));
  const games = match ? match.tally.wins.reduce((sum, wins) => sum + wins, match.tally.draws) : 0;
  const steps = inOrder.map((seat, i) => {
    const { total, place, left } = players[seat];
    const name = new SeatName(seat);
    name.render(players);
    const wins = games > 1 && match?.tally.wins[seat];
    const step = el(
      "li",
      { "data-side": sides.indexOf(seat), "data-place": place, "data-left": left },
      playerName(players[seat], { company: players, ruleset: view.ruleset, label: name.element }),
      el(
        "span",
        { class: "step" },
        el("small", {}, placeName(place ?? 0, left), wins ? RESULT.wins(wins) : ""),
        el("b", {}, left ? RESULT.leftEarly : total),
      ),
    );
    // The winner stands in the middle, and the others alternate outwards.
    step.style.order = String(i % 2 ? -i : i);
    return step;
  });
  return el("ol", { class: "podium" }, steps);
}
