/** The turn's clock. It counts down on the server's time, so the device's own may be wrong. */

import { serverNow } from "../../../core/server-time.js";
import { every } from "../../../core/timers.js";
import { MATCH } from "../../../strings/match.js";
import { el, find, setAttributes, setText } from "../../../ui/dom.js";
import { sounds } from "../sounds.js";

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

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 */
export function addClock(table, status) {
  const clock = el("span", { class: "clock", role: "timer" });
  find(".scoreboard-middle").prepend(clock);
  const remind = turnReminder();
  let previous = 0;

  const tick = () => {
    const { deadline, match, turn } = table.view;
    // The deadline allows for the CPU's moves that are still being shown.
    const showingCpu =
      table.shown.turn !== turn && table.view.players.some(({ cpu, left }) => cpu || left);
    clock.hidden = deadline === null || showingCpu;
    if (deadline === null || !match) return remind(null);
    const left = Math.max(0, deadline - serverNow());
    const seconds = Math.ceil(left / 1000);
    const whole = match.turn_ms * (match.timeouts[turn] ? SHORTENED : 1);
    setText(clock, seconds);
    remind(table.seats.includes(turn) ? seconds : null);
    setAttributes(clock, {
      "aria-label": MATCH.secondsLeft(seconds),
      "data-hurry": seconds <= HURRY_SECONDS,
    });
    clock.style.setProperty("--left", String(Math.min(1, left / whole)));
    if (seconds === HURRY_SECONDS && previous === seconds + 1 && table.seats.includes(turn)) {
      sounds.warning();
      status.say(MATCH.hurry);
    }
    previous = seconds;
  };
  table.on("render", tick);
  every(tick, TICK_MS, table.signal);
}
