/** The player's day on the home page: today's game, their challenges and their tournaments. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { isGuestAttempt, savedGames } from "../../core/saved-games.js";
import { COMMON } from "../../strings/common.js";
import { HOME } from "../../strings/home.js";
import { fill, find, setText } from "../../ui/dom.js";
import { guard } from "../../ui/tap-guard.js";

const CHALLENGES_SHOWN = 4;
const TOURNAMENTS_SHOWN = 2;

let midnight = 0;
/** Null until the first list has come. @type {{id: string}[] | null} */
let listed = null;

/** Whether the list has this challenge, or is still on its way. @param {string} id */
export const hasChallenge = (id) => listed?.some((challenge) => challenge.id === id) ?? true;

async function showDaily() {
  const playedAsGuest = savedGames().some(isGuestAttempt);
  if (!boot.user && !playedAsGuest) return;
  const {
    attempt,
    streak,
    next_at: nextAt,
    now,
  } = await (playedAsGuest
    ? (await import("../../deals/attempts.js")).fetchDay()
    : request("GET /api/daily", { retry: false }));
  clearTimeout(midnight);
  midnight = setTimeout(showDay, nextAt - now + 1000);
  const status = attempt?.status ?? "fresh";
  let note = status === "completed" ? HOME.dailyScore(attempt?.score ?? 0) : HOME.daily[status];
  if (!attempt && streak) note = HOME.extendsStreak(streak + 1);
  setText(find("#daily small"), note);
  setText(find("#daily .badge"), COMMON.streak(streak));
  find("#daily .badge").hidden = !streak;
  find("#streak-note").hidden = !streak || Boolean(boot.user);
  find("#daily").toggleAttribute("data-done", status === "completed" || status === "given_up");
}

/**
 * Fills a section that shows only while it has items.
 * @param {HTMLElement} section
 * @param {HTMLElement[]} items
 * @param {boolean} hasMore
 */
export function showList(section, items, hasMore) {
  const [height, wasInView] = [
    section.offsetHeight,
    getComputedStyle(section).visibility === "visible",
  ];
  fill(find("ul", section), items);
  find(":scope > .button", section).hidden = !hasMore;
  section.hidden = !items.length;
  // A tap may be on its way to a control that has just been moved.
  if (wasInView && section.offsetHeight !== height) guard(find("#below"));
}

/** @param {import("@yachtclub/types").ListedChallenge} challenge */
const isUnderWay = ({ attempts }) => attempts.some((attempt) => attempt?.status === "playing");

async function showChallenges() {
  if (!boot.user) return;
  const { challenges, now } = await request("GET /api/challenges", { retry: false });
  listed = challenges;
  const unseen = challenges.filter(({ news, maker }) => news === "invited" && maker);
  (await import("./awaited.js")).showChallenges(unseen);
  const current = challenges
    .filter((challenge) => !unseen.includes(challenge))
    .filter((challenge) => isUnderWay(challenge) || challenge.news || !challenge.closed)
    .sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)));
  const items = current.slice(0, CHALLENGES_SHOWN).map(async (challenge) => {
    const { challengeItem } = await import("../../deals/challenge-item.js");
    return challengeItem(challenge, now);
  });
  showList(find("#challenges"), await Promise.all(items), current.length > CHALLENGES_SHOWN);
}

/** Those under way come first, and then those that start soonest. */
async function showTournaments() {
  if (!boot.user) return;
  const { tournaments, now } = await request("GET /api/tournaments", { retry: false });
  const current = tournaments
    .filter(({ status }) => status !== "finished")
    .sort((a, b) => (a.starts_at ?? now) - (b.starts_at ?? now));
  const items = current.slice(0, TOURNAMENTS_SHOWN).map(async (tournament) => {
    const { tournamentItem } = await import("../../tournaments/item.js");
    return tournamentItem(tournament);
  });
  showList(find("#tournaments"), await Promise.all(items), current.length > TOURNAMENTS_SHOWN);
}

/** Whatever cannot be fetched keeps the words that the page came with, which are always true. */
export const showDay = () => Promise.allSettled([showDaily(), showChallenges(), showTournaments()]);

document.addEventListener("visibilitychange", () => document.hidden || showDay());
