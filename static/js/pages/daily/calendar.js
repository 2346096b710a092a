/** The calendar of past days, a month at a time. */

import { request } from "../../core/api.js";
import { guestAttempts } from "../../deals/attempts.js";
import { DAILY } from "../../strings/daily.js";
import { el, find, setAttributes, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { redraw } from "../../ui/widgets.js";

/** @import {Attempt, Day} from "@yachtclub/types" */

/** As YYYY-MM. It is the shown day's until the player turns a page. */
let month = "";
/** The day that the page showed last. At midnight it changes, and the calendar goes with it. */
let shownDate = "";

/** @type {(month: string, months: number, day?: number) => Date} */
const dateIn = (month, months, day = 1) =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months, day));

/**
 * @param {string} date
 * @param {Map<string, Attempt | null>} dealt
 * @param {Day} shown
 */
function cell(date, dealt, shown) {
  const number = Number(date.slice(8));
  if (!dealt.has(date)) return el("span", { class: "day" }, number);
  const score = dealt.get(date)?.score;
  const attributes = {
    class: "day",
    href: date === shown.today ? "/daily" : `/daily/${date}`,
    "aria-label": DAILY.calendarDay(date, score),
    "aria-current": date === shown.date ? "date" : null,
    "data-completed": typeof score === "number",
  };
  return el("a", attributes, number, el("b", {}, score));
}

/** @param {Day} shown */
export async function showCalendar(shown, turn = 0) {
  const wanted = dateIn(shown.date === shownDate ? month : shown.date.slice(0, 7), turn)
    .toISOString()
    .slice(0, 7);
  const { days, first } = await request("GET /api/daily/calendar", { query: { month: wanted } });
  [month, shownDate] = [wanted, shown.date];
  const onDevice = guestAttempts("date");
  const dealt = new Map(
    days.map(({ date, attempt }) => [date, attempt ?? onDevice.get(date) ?? null]),
  );
  setText(find("#month"), DAILY.month(month));
  redraw(find("#days"), [month, [...dealt], shown.date, shown.today], () => [
    ...DAILY.weekdays.map((name) => el("small", { "aria-hidden": true }, name)),
    ...Array.from({ length: dateIn(month, 0).getUTCDay() }, () => el("span")),
    ...Array.from({ length: dateIn(month, 1, 0).getUTCDate() }, (_, i) =>
      cell(
        dateIn(month, 0, i + 1)
          .toISOString()
          .slice(0, 10),
        dealt,
        shown,
      ),
    ),
  ]);
  setAttributes(find("#earlier"), { disabled: month <= (first ?? month).slice(0, 7) });
  setAttributes(find("#later"), { disabled: month >= shown.today.slice(0, 7) });
  find("#earlier").onclick = () => turnPage(shown, -1);
  find("#later").onclick = () => turnPage(shown, 1);
  find("#calendar").hidden = false;
}

const turnPage = oneAtATime(showCalendar);
