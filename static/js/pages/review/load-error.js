/** The card that replaces a review that cannot be shown, with the reason and links onward. */

import { ApiError, messageOf } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { gamePath } from "../../core/games.js";
import { COMMON } from "../../strings/common.js";
import { LOAD_ERROR } from "../../strings/review.js";
import { el } from "../../ui/dom.js";
import { endingText } from "./widgets.js";

/** @typedef {{title: string, text: string, actions: [label: string, href: string][]}} Reason */

/**
 * @param {string} id
 * @param {unknown} error
 * @returns {Reason}
 */
function explain(id, error) {
  const here = location.pathname + location.search;
  /** @type {[string, string]} */
  const home = [LOAD_ERROR.home, "/"];
  switch (error instanceof ApiError && error.code) {
    case "not_finished":
      return {
        title: LOAD_ERROR.unfinishedTitle,
        text: LOAD_ERROR.unfinished,
        actions: [[LOAD_ERROR.toTable, gamePath(id)], home],
      };
    case "bad_token":
      return { title: LOAD_ERROR.damagedTitle, text: LOAD_ERROR.damaged, actions: [home] };
    case "no_review":
      return {
        title: LOAD_ERROR.noReviewTitle,
        text: messageOf(error),
        actions: [[LOAD_ERROR.toSheet, gamePath(id)], home],
      };
    case "dice_lost":
      return { title: LOAD_ERROR.failedTitle, text: messageOf(error), actions: [home] };
    case "not_found":
      return {
        title: LOAD_ERROR.unknownTitle,
        text: LOAD_ERROR.unknown,
        actions: [
          home,
          boot.sign_in && !boot.user
            ? [LOAD_ERROR.signIn, `/signin?next=${encodeURIComponent(here)}`]
            : [LOAD_ERROR.ranking, "/ranking"],
        ],
      };
    default:
      return {
        title: LOAD_ERROR.failedTitle,
        text: messageOf(error),
        actions: [[COMMON.retry, here], home],
      };
  }
}

/**
 * @param {string} id
 * @param {unknown} error
 */
export const loadErrorCard = (id, error) => card(explain(id, error));

/** @param {import("./game.js").ReviewedGame} game */
export const unplayedCard = (game) =>
  card({
    title: LOAD_ERROR.unplayedTitle,
    text: endingText(game),
    actions: [[LOAD_ERROR.home, "/"]],
  });

/** @param {Reason} reason */
function card({ title, text, actions }) {
  return el(
    "div",
    { class: "card stack", role: "alert" },
    el("h2", {}, title),
    el("p", {}, text),
    actions.map(([label, href], i) =>
      el("a", { class: i ? "button" : "button primary", href }, label),
    ),
  );
}
