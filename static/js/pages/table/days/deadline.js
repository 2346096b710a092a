/** A turn's deadline in days or hours, where a live match has its clock. */

import { isLarge } from "../../../board/seats.js";
import { serverNow } from "../../../core/server-time.js";
import { every } from "../../../core/timers.js";
import { DAYS } from "../../../strings/days.js";
import { timeLeft } from "../../../strings/time.js";
import { el, find, setAttributes, setText } from "../../../ui/dom.js";

/** @import {Table} from "../table.js" */

const TICK_MS = 30_000;
const SOON_MS = 24 * 3600_000;

/** @type {(table: Table) => import("../status.js").Message | null} */
function note({ view, playback, isOwnTurn, isPlaying }) {
  const { deadline, match, turn, dice } = view;
  if (deadline === null || playback.replaying) return null;
  if (!isOwnTurn)
    return isPlaying && !dice && !playback.busy ? { text: DAYS.mayClose(deadline) } : null;
  const timeouts = match?.timeouts[turn];
  if (timeouts) return { text: DAYS.timeouts(timeouts, isLarge(view)), tone: "warning" };
  return deadline - serverNow() < SOON_MS ? { text: DAYS.deadline(deadline) } : null;
}

/** @type {(table: Table, status: import("../status.js").Status) => void} */
export function addDeadline(table, status) {
  const label = el("span", { class: "time-left" });
  find(".scoreboard-middle").append(label);
  const show = () => {
    const { deadline } = table.view;
    const left = deadline === null || table.playback.replaying ? null : deadline - serverNow();
    label.hidden = Boolean(table.shown.ended);
    setText(label, left === null ? "" : timeLeft(left));
    setAttributes(label, { "data-soon": left !== null && left < SOON_MS });
  };
  table.on("render", show);
  every(show, TICK_MS, table.signal);
  status.add("note", () => note(table));
}
