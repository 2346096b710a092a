/** The page /daily: one day's game, the player's result in it, and everyone's. */

import { ApiError, request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { gamePath, reviewPath } from "../../core/games.js";
import { serverNow } from "../../core/server-time.js";
import { fetchDay, fetchFigures, playDeal } from "../../deals/attempts.js";
import { squares, squaresText } from "../../deals/squares.js";
import { COMMON } from "../../strings/common.js";
import { DAILY } from "../../strings/daily.js";
import { DEALS } from "../../strings/deals.js";
import { el, fill, find, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { playerMark } from "../../ui/people.js";
import { share } from "../../ui/share.js";
import { button, keepShowing, link, redraw } from "../../ui/widgets.js";
import { showCalendar } from "./calendar.js";
import { resultCards } from "./results.js";

/** @import {Day, Figures} from "@yachtclub/types" */

const REFRESH_MS = 60_000;
const RIVAL = "hard";

const wanted = find("#daily").dataset.date;
/** When tomorrow's deal opens. */
let nextAt = Infinity;
/** @type {Map<string, Figures | null>} */
const knownLosses = new Map();

/** @param {Day} day */
async function lossesIn({ attempt }) {
  if (attempt?.status !== "completed") return null;
  if (!knownLosses.has(attempt.game)) knownLosses.set(attempt.game, await fetchFigures(attempt));
  return knownLosses.get(attempt.game) ?? null;
}

/** @type {(day: Day, score: number, losses: Figures) => void} */
function shareResult({ date, streak_then: streak }, score, { loss, turns }) {
  const text = DAILY.shareText({
    date,
    score,
    loss: DEALS.loss(loss),
    squares: squaresText(turns),
    streak: streak > 1 ? COMMON.streak(streak) : "",
  });
  // The query makes LINE open a real browser, which has the reader's streak and allows signing in.
  share({ text, url: "/daily" });
}

/**
 * What the player can do with this day, or how they did.
 * @param {Day} day
 * @param {Figures | null} losses
 */
function ownGame(day, losses) {
  const { deal, attempt, date, today } = day;
  const play = (practice = false) => playDeal(deal.id, { rival: RIVAL, practice });
  const practice = deal.secret && button(DEALS.practice, () => play(true), losses ? "" : "primary");
  const say = (/** @type {string} */ text) => el("p", {}, text);
  if (attempt?.status === "playing")
    return [say(DAILY.playing), link(DEALS.resume, gamePath(attempt.game), "primary")];
  if (!attempt && date === today)
    return [
      say(DAILY.intro),
      el("p", { class: "rival small" }, playerMark({ cpu: RIVAL }), DAILY.rival),
      !boot.user && boot.sign_in && el("p", { class: "small" }, DAILY.guestNote),
      button([icon("die"), DAILY.start], () => play().finally(refresh), "primary"),
    ];
  if (!attempt && deal.secret === "") return [say(DAILY.noPractice)];
  if (!attempt) return [say(practice ? DAILY.missed : DAILY.stillPlaying), practice];
  const { score } = attempt;
  if (score === null) return [say(DAILY.gaveUp), practice];
  const points = el("p", { class: "big-score" }, score, el("small", {}, DEALS.pointUnit));
  if (!losses) return [points, say(DAILY.diceLost), practice];
  return [
    points,
    squares(losses.turns),
    say(DEALS.loss(losses.loss)),
    el(
      "div",
      { class: "banner-actions" },
      button([icon("share"), DAILY.share], () => shareResult(day, score, losses), "primary"),
      link([icon("chart"), DEALS.review], reviewPath(attempt.game)),
    ),
    practice,
  ];
}

/** @param {Day} day */
async function showDay(day) {
  const { deal, attempt, date, today, streak } = day;
  const isOver = attempt ? attempt.status !== "playing" : date !== today;
  const [losses, results] = await Promise.all([
    lossesIn(day),
    isOver && request("GET /api/deals/{deal_id}", { path: { deal_id: deal.id } }),
  ]);
  nextAt = day.next_at;
  setText(find("#date"), DAILY.date(date));
  setText(find("#streak"), COMMON.streak(streak));
  find("#streak").hidden = !streak;
  find("#streak-note").hidden = !streak || Boolean(boot.user);
  find("#next").hidden = !(isOver && date === today);
  find("#to-today").hidden = date === today;
  find("#yesterday").hidden = !day.unfinished || day.unfinished === attempt?.game;
  find("#yesterday").setAttribute("href", gamePath(day.unfinished ?? ""));
  find("#legend").hidden = !losses;
  redraw(find("#own"), [deal, attempt, today, day.streak_then], () => ownGame(day, losses));
  const own =
    attempt?.status === "completed"
      ? { ...attempt, loss: losses?.loss ?? attempt.loss ?? 0 }
      : null;
  // After a lost key the day may have been dealt again, and the CPU's scores are of the new dice.
  const sameDice = Boolean(losses) || results === false || results.deal.secret === "";
  redraw(find("#results"), [results, own], () => results && resultCards(results, own, sameDice));
  find("#daily").hidden = false;
  tick();
  await showCalendar(day);
}

async function show() {
  try {
    await showDay(await fetchDay(wanted));
  } catch (error) {
    if (!(wanted && error instanceof ApiError && [400, 404].includes(error.status))) throw error;
    fill(find("#own"), el("p", {}, DAILY.noDeal));
    find("#to-today").hidden = find("#daily").hidden = false;
  }
}

function tick() {
  const seconds = Math.ceil((nextAt - serverNow()) / 1000);
  if (seconds > 0) return setText(find("#next"), DAILY.next(seconds));
  nextAt = Infinity;
  find("#next").hidden = true;
  refresh();
}

const refresh = keepShowing(show, REFRESH_MS);
setInterval(tick, 1000);
