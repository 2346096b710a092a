/** What takes the roll button's place while it has no use: skipping a playback, or the next game. */

import { gamePath } from "../../../core/games.js";
import { navigate } from "../../../core/navigation.js";
import { awaited, onAwaited } from "../../../session/awaited.js";
import { DAYS } from "../../../strings/days.js";
import { el, find, setText } from "../../../ui/dom.js";
import { guard } from "../../../ui/tap-guard.js";
import { button } from "../../../ui/widgets.js";

/** @type {(table: import("../table.js").Table, status: import("../status.js").Status) => void} */
export function addNextStep(table, status) {
  const waiting = () => awaited().turns.filter((id) => id !== table.view.id);
  const goOn = () => waiting().length && navigate(gamePath(waiting()[0]));
  const remaining = el("small");
  const skip = el(
    "button",
    {
      type: "button",
      class: "roll",
      id: "skip",
      hidden: true,
      onclick: () => table.playback.skip(),
    },
    el("b", {}, DAYS.skip),
    el("small", {}, DAYS.missed),
  );
  const next = el(
    "button",
    { type: "button", class: "roll", id: "next-game", hidden: true, onclick: goOn },
    el("b", {}, DAYS.next),
    " ",
    remaining,
  );
  find("#roll").after(skip, next);

  /** @type {(step: HTMLElement, wanted: boolean) => void} */
  const offer = (step, wanted) => {
    if (wanted && step.hidden) guard(step);
    step.hidden = !wanted;
  };
  table.on("render", () => {
    const { view, playback, seats, isOwnTurn } = table;
    // The CPU answers at once, so the turn may be on its way back.
    const isDue = isOwnTurn || (seats.includes(view.turn) && view.deadline !== null);
    offer(skip, playback.replaying);
    offer(next, !playback.replaying && !isDue && !view.ended && waiting().length > 0);
    setText(remaining, DAYS.remaining(waiting().length));
    find("#roll").hidden = !(skip.hidden && next.hidden);
  });
  onAwaited(() => table.render(), table.signal);

  status.add("match", () => {
    if (!table.shown.ended || !waiting().length) return null;
    return { text: DAYS.othersWait(waiting().length), control: () => button(DAYS.nextShort, goOn) };
  });
}
