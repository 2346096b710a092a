/** What stands in for a review that cannot be shown: the reason, and a way on. */

import { ApiError, messageOf } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { el } from "../lib/dom.js";
import { gamePath } from "../lib/games.js";
import { COMMON } from "../strings/common.js";
import { UNAVAILABLE } from "../strings/review.js";
import { endingText } from "./pieces.js";

/** @typedef {{title: string, text: string, ways: [label: string, href: string][]}} Reason */

/**
 * @param {string} id
 * @param {unknown} error
 * @returns {Reason}
 */
function explain(id, error) {
  const here = location.pathname + location.search;
  /** @type {[string, string]} */
  const home = [UNAVAILABLE.home, "/"];
  switch (error instanceof ApiError && error.code) {
    case "not_finished":
      return {
        title: UNAVAILABLE.unfinishedTitle,
        text: UNAVAILABLE.unfinished,
        ways: [[UNAVAILABLE.toTable, gamePath(id)], home],
      };
    case "bad_token":
      return { title: UNAVAILABLE.damagedTitle, text: UNAVAILABLE.damaged, ways: [home] };
    case "not_found":
      return {
        title: UNAVAILABLE.unknownTitle,
        text: UNAVAILABLE.unknown,
        ways: [
          home,
          boot.sign_in && !boot.user
            ? [UNAVAILABLE.signIn, `/signin?next=${encodeURIComponent(here)}`]
            : [UNAVAILABLE.ranking, "/ranking"],
        ],
      };
    default:
      return {
        title: UNAVAILABLE.failedTitle,
        text: messageOf(error),
        ways: [[COMMON.retry, here], home],
      };
  }
}

/**
 * @param {string} id
 * @param {unknown} error
 */
export const unavailable = (id, error) => card(explain(id, error));

/** @param {import("./game.js").ReviewedGame} game */
export const unplayed = (game) =>
  card({
    title: UNAVAILABLE.unplayedTitle,
    text: endingText(game),
    ways: [[UNAVAILABLE.home, "/"]],
  });

/** @param {Reason} reason */
function card({ title, text, ways }) {
  return el(
    "div",
    { class: "card stack", role: "alert" },
    el("h2", {}, title),
    el("p", {}, text),
    ways.map(([label, href], i) =>
      el("a", { class: i ? "button" : "button primary", href }, label),
    ),
  );
}
