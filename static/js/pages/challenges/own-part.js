/** The reader's own part in a challenge: their games so far, and the next one to play. */

import { boot } from "../../core/boot.js";
import { gamePath, reviewPath } from "../../core/games.js";
import { playDeal } from "../../deals/attempts.js";
import { CHALLENGE } from "../../strings/challenges.js";
import { COMMON } from "../../strings/common.js";
import { DEALS } from "../../strings/deals.js";
import { el } from "../../ui/dom.js";
import { nameText, withNames } from "../../ui/names.js";
import { button, link } from "../../ui/widgets.js";
import { afterClosing, CPU_RIVAL } from "./after-closing.js";

/** @import {Challenge} from "@yachtclub/types" */
/** @import {Child} from "../../ui/dom.js" */

/** The role of the rival whom the player chose. */
let chosen = "leader";

/** @param {string} text */
const say = (text) => el("p", {}, text);

/** Null until every game is completed. @param {Challenge} challenge */
export function ownTotal({ attempts }) {
  const done = attempts.flatMap((attempt) => (attempt?.status === "completed" ? attempt : []));
  if (done.length < attempts.length) return null;
  return {
    score: done.reduce((sum, { score }) => sum + (score ?? 0), 0),
    loss: done.reduce((sum, { loss }) => sum + (loss ?? 0), 0),
    games: done.map(({ game }) => game),
    listed: done.every(({ listed }) => listed),
  };
}

/** @param {Challenge} challenge */
function gameList({ attempts }) {
  if (attempts.length === 1 || !attempts[0]) return null;
  const items = attempts.map((attempt, i) => {
    const score = attempt?.score ?? null;
    const href = score !== null && attempt && reviewPath(attempt.game);
    const content = [
      el("small", {}, CHALLENGE.game(i + 1)),
      score === null ? "–" : COMMON.points(score),
    ];
    return el("li", {}, el(href ? "a" : "span", { href }, content));
  });
  return el("ol", { class: "games" }, items);
}

/** @param {Challenge["rivals"]} rivals */
function rivalChoice(rivals) {
  if (rivals.length < 2)
    return rivals.map(({ name }) => el("p", { class: "small" }, withNames(CHALLENGE.beside(name))));
  const options = rivals.map(({ role, name }) => {
    const onchange = () => {
      chosen = role;
    };
    const radio = el("input", { type: "radio", name: "rival", checked: role === chosen, onchange });
    return el(
      "label",
      {},
      radio,
      el("span", { class: "ellipsis" }, nameText(name)),
      el("small", {}, CHALLENGE.roles[role]),
    );
  });
  return [
    el("p", { class: "small", "aria-hidden": true }, CHALLENGE.rivalLegend),
    el("fieldset", { class: "segmented", "aria-label": CHALLENGE.rivalLegend }, options),
  ];
}

/** @type {(challenge: Challenge, index: number, refresh: () => unknown) => {choice: Child[], play: () => unknown}} */
function gameAt({ deals, rivals: all }, index, refresh) {
  const rivals = all.filter(({ games }) => games[index]);
  const play = () => {
    const rival = rivals.find(({ role }) => role === chosen) ?? rivals[0];
    return playDeal(deals[index].id, { rival: rival?.games[index] ?? CPU_RIVAL }).finally(refresh);
  };
  return { choice: rivalChoice(rivals), play };
}

/** What stands below the nickname's form. @type {typeof ownPart} */
export function guestPart(challenge, refresh) {
  if (challenge.attempts.some(Boolean)) return [];
  const { choice, play } = gameAt(challenge, 0, refresh);
  return [
    ...choice,
    button(CHALLENGE.playAsGuest, play),
    el("p", { class: "small muted" }, CHALLENGE.guestUnlisted),
  ];
}

/** @type {(challenge: Challenge, index: number, refresh: () => unknown) => Child[]} */
function nextGame(challenge, index, refresh) {
  const { choice, play } = gameAt(challenge, index, refresh);
  if (index > 0) return [...choice, button(CHALLENGE.playGame(index + 1), play, "primary")];
  if (document.getElementById("invitation")) return [say(CHALLENGE.intro)];
  const opening = [say(CHALLENGE.intro), ...choice];
  if (boot.user || !boot.sign_in) return [...opening, button(CHALLENGE.play, play, "primary")];
  const signIn = `/signin?${new URLSearchParams({ next: location.pathname })}`;
  return [
    ...opening,
    el("p", { class: "notice" }, CHALLENGE.guestWarning),
    el(
      "div",
      { class: "banner-actions" },
      link(CHALLENGE.signInToPlay, signIn, "primary"),
      button(CHALLENGE.playAsGuest, play),
    ),
  ];
}

/** @type {(challenge: Challenge, total: NonNullable<ReturnType<typeof ownTotal>>) => Child[]} */
function result({ standings }, { score, loss, listed, games }) {
  const rank = 1 + standings.filter((other) => other.score > score).length;
  const place = DEALS.place(rank, standings.length + Number(!listed), listed);
  return [
    el("p", { class: "big-score" }, score, el("small", {}, DEALS.pointUnit)),
    say(`${place}・${DEALS.loss(loss)}`),
    !listed && el("p", { class: "small" }, CHALLENGE.unlisted),
    games.length === 1 && link(DEALS.review, reviewPath(games[0])),
  ];
}

/** @type {(challenge: Challenge, refresh: () => unknown) => Child[]} */
export function ownPart(challenge, refresh) {
  const { attempts, closed, removed } = challenge;
  if (removed) return [say(CHALLENGE.removed)];
  const total = ownTotal(challenge);
  if (total) return [...result(challenge, total), gameList(challenge), ...afterClosing(challenge)];
  const playing = attempts.find((attempt) => attempt?.status === "playing");
  const gaveUp = attempts.some((attempt) => attempt?.status === "given_up");
  const sofar = [
    gameList(challenge),
    gaveUp
      ? say(CHALLENGE.gaveUp)
      : boot.user &&
        attempts[0] &&
        attempts.some((attempt) => attempt?.listed === false) &&
        say(CHALLENGE.unlisted),
  ];
  if (playing) return [...sofar, link(DEALS.resume, gamePath(playing.game), "primary")];
  const index = attempts.indexOf(null);
  if (!closed) return index < 0 ? sofar : [...sofar, ...nextGame(challenge, index, refresh)];
  return [...sofar, say(CHALLENGE.over), ...afterClosing(challenge)];
}
