/** What a recorded rival and a deal add to the table. It is loaded only for those games. */

import { boot, categoryName } from "../../core/boot.js";
import { serverNow } from "../../core/server-time.js";
import { DEALS } from "../../strings/deals.js";
import { RIVAL_GONE } from "../../strings/endings.js";

/** @import {Table} from "./table.js" */
/** @import {Status} from "./status.js" */

const FLASH_MS = 2600;
const WARNING_MS = 15 * 60_000;

/** @type {(table: Table, status: Status) => void} */
function tellRivalsTurn({ shown: { rival, status: state }, ruleset }, status) {
  if (!rival?.latest || state !== "playing") return;
  const text = DEALS.rivalScored(
    categoryName(ruleset, rival.latest),
    rival.sheet[rival.latest] ?? 0,
  );
  status.say(text);
  status.flash({ text }, FLASH_MS, "note");
}

/** @type {(table: Table, status: Status, challenge: string) => void} */
function offerReturnAtEnd(table, status, challenge) {
  let asked = false;
  table.on("render", () => {
    if (asked || table.shown.ended !== "completed") return;
    asked = true;
    import("./result/return-challenge.js")
      .then(({ offerReturn }) => offerReturn(table, status, challenge))
      .catch(() => {});
  });
}

/** @type {(table: Table, status: Status) => void} */
export function addRivalAndDeal(table, status) {
  table.on("move", (move) => move.type === "score" && tellRivalsTurn(table, status));
  status.add(
    "note",
    () => (table.shown.rival_gone && !table.shown.ended ? { text: RIVAL_GONE } : null),
    { spoken: true },
  );
  if (table.view.practice) return;
  const challenge = table.view.deal?.challenge;
  if (challenge && boot.user && table.seats.length) offerReturnAtEnd(table, status, challenge);
  status.add("note", () => {
    const { deal, status: state } = table.shown;
    const closing = deal && state === "playing" && deal.revealed_by - serverNow() < WARNING_MS;
    return closing ? { text: DEALS.finishBy(deal.revealed_by), tone: "warning" } : null;
  });
}
