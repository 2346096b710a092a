/** What the table shows of its players: their ratings, their cards, and the mask after a block. */

import { isLarge } from "../../../board/seats.js";
import { onBlocksChanged } from "../../../core/blocks.js";
import { MATCH } from "../../../strings/match.js";
import { el, fill, find } from "../../../ui/dom.js";
import { playerName } from "../../../ui/people.js";

/** @import {Table} from "../table.js" */

/**
 * Each rating as it was when the match began. The result says what became of one's own.
 * @param {import("@yachtclub/types").View} view
 */
function showRatings({ match }) {
  match?.ratings_at_start?.forEach((rating, seat) => {
    const [short, spoken] = rating ? MATCH.plateRating(rating) : MATCH.newcomer;
    const label = el("span", { role: "img", "aria-label": spoken, title: spoken }, short);
    fill(find(`.plate[data-seat="${seat}"] .plate-rating`), label);
  });
}

/** A large table's strip cuts names short, so its menu lists them. @param {Table} table */
function playerList({ view: { players, ruleset } }) {
  const names = players.map((player) => playerName(player, { company: players, ruleset }));
  return el("div", { class: "table-players", role: "group", "aria-label": MATCH.players }, names);
}

/**
 * @param {Table} table
 * @param {import("../status.js").Status} status
 */
export function addPeople(table, status) {
  showRatings(table.view);
  if (isLarge(table.view)) table.menuItems.push(() => playerList(table));
  // A reload would cost time on the clock, and a live table draws its names from the view alone.
  onBlocksChanged(() => {
    if (table.view.ended) return false;
    table.refresh().then(() => {
      if (table.signal.aborted) return;
      find("#commentary").replaceChildren();
      status.endFlash();
      status.flash({ text: "" }, 0, "note");
    });
    return true;
  }, table.signal);
}
