/** The turn's clock. It counts down on the server's time, so the device's own may be wrong. */

import { serverNow } from "../../../core/server-time.js";
import { every } from "../../../core/timers.js";
import { MATCH } from "../../../strings/match.js";
import { el, find, setAttributes, setText } from "../../../ui/dom.js";
import { sounds } from "../sounds.js";

/** @import {Table} from "../table.js" */

/**
 * @typedef {object} Running
 * @property {number} deadline
 * @property {number} whole How long it is when full.
 * @property {boolean} isOwn It runs against the player.
 * @property {number | null} [pausedWith] The time that is left, while it stands still.
 * @property {boolean} [calm] It does not turn red.
 * @property {boolean} [hidden]
 */

const TICK_MS = 200;
const HURRY_SECONDS = 10;
/** After a timeout, a player's turns last this share of the usual time. */
const SHORTENED = 0.25;

/**
 * A dialog, such as a player's card, covers the turn and the clock, so they are repeated over it.
 * @returns {(seconds: number | null) => void} Takes null unless the player's own clock is running.
 */
function turnReminder() {
  const count = el("span", { role: "timer" });
  const reminder = el(
    "p",
    { class: "turn-reminder" },
    el("span", { role: "alert" }, MATCH.yourTurn),
    count,
  );
  return (seconds) => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (seconds === null || !dialog) return reminder.remove();
    setText(count, `・${MATCH.secondsLeft(seconds)}`);
    setAttributes(reminder, { "data-hurry": seconds <= HURRY_SECONDS });
    if (reminder.parentNode !== dialog) dialog.append(reminder);
  };
}

/** @type {(table: Table) => Running | null} */
function turnClock({ view: { deadline, match, turn, players }, shown, seats }) {
  if (deadline === null || !match) return null;
  return {
    deadline,
    whole: match.turn_ms * (match.timeouts[turn] ? SHORTENED : 1),
    isOwn: seats.includes(turn),
    // The deadline allows for the CPU's moves that are still being shown.
    hidden: shown.turn !== turn && players.some(({ cpu, left }) => cpu || left),
  };
}

/**
 * @param {Table} table
 * @param {import("../status.js").Status} status
 * @param {() => Running | null} [read] A match's clock, unless another is given.
 */
export function addClock(table, status, read = () => turnClock(table)) {
  const clock = el("span", { class: "clock", role: "timer" });
  find(".scoreboard-middle").prepend(clock);
  const remind = turnReminder();
  let previous = 0;

  const tick = () => {
    const running = read();
    clock.hidden = !running || Boolean(running.hidden);
    if (!running) return remind(null);
    const { deadline, whole, isOwn, pausedWith, calm } = running;
    const left = pausedWith ?? Math.max(0, deadline - serverNow());
    const seconds = Math.ceil(left / 1000);
    setText(clock, seconds);
    remind(isOwn ? seconds : null);
    setAttributes(clock, {
      "aria-label": MATCH.secondsLeft(seconds),
      "data-hurry": seconds <= HURRY_SECONDS && !calm,
    });
    clock.style.setProperty("--left", String(Math.min(1, left / whole)));
    if (seconds === HURRY_SECONDS && previous === seconds + 1 && isOwn) {
      sounds.warning();
      status.say(MATCH.hurry);
    }
    previous = seconds;
  };
  table.on("render", tick);
  every(tick, TICK_MS, table.signal);
}
