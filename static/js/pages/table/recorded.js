/** What a recorded rival and a deal add to the table. It is loaded only for those games. */

import { categoryName } from "../../core/boot.js";
import { dealPath } from "../../core/games.js";
import { lossesOf, squares } from "../../deals/squares.js";
import { DEALS } from "../../strings/deals.js";
import { el, find } from "../../ui/dom.js";
import { link } from "../../ui/widgets.js";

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

/** @type {(table: Table, deal: import("@yachtclub/types").Deal) => Promise<void>} */
async function addToResult({ shown, seats }, deal) {
  const label = deal.date ? DEALS.toDailyResult : DEALS.toStandings;
  find(".result-again").append(link(label, dealPath(deal), "primary"));
  if (shown.ended !== "completed" || !seats.length) return;
  const losses = await lossesOf(shown.id).catch(() => null);
  if (losses)
    find(".result-notes").append(squares(losses.turns), el("span", {}, DEALS.loss(losses.loss)));
}

/** @type {(table: Table, status: Status) => void} */
export function addRivalAndDeal(table, status) {
  table.on("move", (move) => move.type === "score" && tellRivalsTurn(table, status));
  if (table.view.practice) return;
  status.add("note", () => {
    const { deal, status: state } = table.shown;
    const closing = deal && state === "playing" && deal.revealed_by - Date.now() < WARNING_MS;
    return closing ? { text: DEALS.finishBy(deal.revealed_by), tone: "warning" } : null;
  });
  table.on("render", () => {
    const { deal } = table.shown;
    if (deal && document.querySelector(".result-again:empty")) addToResult(table, deal);
  });
}
