/** Offers notices once the player has had their turn, over the tray while it has no dice. */

import { pushOffer } from "../../../push/offer.js";
import { el, find } from "../../../ui/dom.js";
import { guard } from "../../../ui/tap-guard.js";

/** @param {import("../table.js").Table} table */
export function offerNotices(table) {
  const offer = pushOffer("turn", table.signal);
  if (!offer) return;
  const cover = el("div", { class: "tray-offer", hidden: true }, offer);
  // Controls inside the tray are never guarded.
  find("#tray").after(cover);
  let hasMoved = false;
  table.on("move", ({ type, seat, by }) => {
    hasMoved ||= type === "score" && by === "player" && table.seats.includes(seat);
  });
  table.on("render", () => {
    const { view, playback, isOwnTurn } = table;
    const waitsForPerson = view.deadline !== null && !isOwnTurn && !playback.busy;
    // Someone who rolls is there, so the two are playing live.
    if (waitsForPerson && view.dice) hasMoved = false;
    const wanted = hasMoved && waitsForPerson;
    if (wanted && cover.hidden) guard(cover);
    cover.hidden = !wanted;
  });
}
