/** What a game over days adds to the table. It is loaded only for those games. */

import { isLarge } from "../../../board/seats.js";
import { showTableOnlyInView } from "../../../core/socket.js";
import { DAYS } from "../../../strings/days.js";
import { icon } from "../../../ui/icons.js";
import { button } from "../../../ui/widgets.js";
import { resign } from "../leaving.js";
import { addDeadline } from "./deadline.js";
import { showMissedTurns } from "./missed-turns.js";
import { addNextStep } from "./next-step.js";
import { offerNotices } from "./notices.js";

/** @import {Table} from "../table.js" */

/** The corner button only goes home. @param {Table} table */
function resignButton(table) {
  const { view, seats } = table;
  if (view.ended || view.players[seats[0]].left) return null;
  const run = () => {
    document.querySelector("dialog")?.close();
    return resign(table);
  };
  return button([icon("flag"), isLarge(view) ? DAYS.leave : DAYS.resign], run, "danger");
}

/** @type {(table: Table, status: import("../status.js").Status) => void} */
export function addOverDays(table, status) {
  addDeadline(table, status);
  if (!table.seats.length) return;
  showTableOnlyInView(table.signal);
  table.menuItems.push(() => resignButton(table));
  addNextStep(table, status);
  offerNotices(table);
  showMissedTurns(table);
}
