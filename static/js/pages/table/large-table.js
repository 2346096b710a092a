/** What three to six seats add to the table. It is loaded only for those games. */

import { addressed } from "../../strings/common.js";
import { LARGE } from "../../strings/large-table.js";
import { el, find, setAttributes } from "../../ui/dom.js";
import { setSentence, withNames } from "../../ui/names.js";
import { button } from "../../ui/widgets.js";
import { confirmLeaving } from "./leaving.js";

/** @import {Table} from "./table.js" */

const FLASH_MS = 4000;

/** On one device, the turn begins by saying who should be holding it. @param {Table} table */
function addHandover(table) {
  const handover = el("p", { class: "handover ellipsis", "aria-hidden": true });
  find("#tray .tray").append(handover);
  table.on("render", () => {
    const { dice, turn, players } = table.shown;
    handover.hidden = !table.canAct || dice !== null;
    setSentence(handover, LARGE.handover(players[turn].name));
    setAttributes(handover, { "data-side": turn });
  });
}

/** @param {Table} table */
function handToCpuButton(table) {
  if (!table.canAct) return null;
  const { turn, players, version } = table.view;
  const { name } = players[turn];
  return button(withNames(LARGE.handToCpuLabel(name)), async () => {
    const agreed = await confirmLeaving(table, turn, LARGE.handToCpuTitle(name));
    document.querySelector("dialog")?.close();
    if (agreed && table.view.version === version) await table.play({ type: "resign" });
  });
}

/**
 * @param {Table} table
 * @param {import("./status.js").Status} status
 */
export function addLargeTable(table, status) {
  // The strip of totals fills the head, so the round and the clock stand elsewhere.
  find(table.seats.length ? "#bar" : "#status-row").prepend(find(".scoreboard-middle"));
  const { mode, rolled_by: rolledBy } = table.view;
  if (mode === "local" && !table.isPad) addHandover(table);
  if (mode === "local" && rolledBy === "server") table.menuItems.push(() => handToCpuButton(table));
  table.on("move", ({ type, seat, by }) => {
    if (type === "roll" || type === "score" || table.shown.ended) return;
    const text = LARGE[by === "timeout" ? "timedOut" : "left"](
      addressed(table.shown.players[seat]),
    );
    status.flash({ text }, FLASH_MS);
    status.say(text);
  });
  status.add("match", () => {
    const { match, ended } = table.shown;
    const isOut = match && !ended && table.seats.length > 0 && !table.isPlaying;
    if (!isOut) return null;
    const timedOut = table.view.players[table.seats[0]].ending?.cause === "timed_out";
    return { text: timedOut ? LARGE.youTimedOut : LARGE.youLeft };
  });
}
