/**
 * The card that replaces the table when a game cannot be opened, with the reason and what to do.
 */

import { ApiError, messageOf } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { forgetGame, isHeld, savedGame } from "../../core/saved-games.js";
import { startAnywhere } from "../../device/fallback.js";
import { COMMON } from "../../strings/common.js";
import { LOAD_ERROR, RESTORED } from "../../strings/table.js";
import { el, fill, find } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";

/** @type {(label: string, run: () => unknown) => HTMLElement} */
const button = (label, run) =>
  el("button", { type: "button", class: "button primary", onclick: oneAtATime(run) }, label);

/**
 * @param {string} id
 * @param {unknown} error
 */
function explain(id, error) {
  const saved = savedGame(id);
  if (error instanceof ApiError && error.code === "dice_lost")
    return { title: LOAD_ERROR.failedTitle, text: error.message, actions: [] };
  const refused = error instanceof ApiError && [400, 404, 413].includes(error.status);
  if (!refused) {
    return {
      title: LOAD_ERROR.failedTitle,
      text: messageOf(error),
      actions: [button(COMMON.retry, () => location.reload())],
    };
  }
  const ruleset = (saved ? rulesetOf(saved.summary.ruleset) : rememberedRuleset()).id;
  const { mode = "solo", level = null, practice = false } = saved?.token ? saved.summary : {};
  const newGame = button(LOAD_ERROR.newGame, () =>
    startAnywhere({ ruleset, mode, level, practice }, { replace: true }),
  );
  if (isHeld(saved)) {
    forgetGame(id);
    return { title: LOAD_ERROR.damagedTitle, text: LOAD_ERROR.damaged, actions: [newGame] };
  }
  const signIn = el(
    "a",
    { class: "button", href: `/signin?next=${encodeURIComponent(location.pathname)}` },
    LOAD_ERROR.signIn,
  );
  return {
    title: LOAD_ERROR.unknownTitle,
    text: LOAD_ERROR.unknown,
    actions: boot.sign_in && !boot.user ? [newGame, signIn] : [newGame],
  };
}

/**
 * @param {string} id
 * @param {unknown} error
 */
export const showLoadError = (id, error) => showCard(explain(id, error));

/** For a token game that would count for someone other than the signed-in player. */
export const showOthersGame = () =>
  showCard({ title: LOAD_ERROR.othersTitle, text: LOAD_ERROR.others, actions: [] });

/** Ends the watching of someone who has lost the right to. The live table would stand frozen. */
export const showOut = () => replaceTable(LOAD_ERROR.shownOutTitle, LOAD_ERROR.shownOut);

/** For a player whose game the server no longer has, as after a restored backup. */
export const showGone = () => replaceTable(LOAD_ERROR.damagedTitle, RESTORED.gone);

/** @type {(title: string, text: string) => void} */
function replaceTable(title, text) {
  showCard({ title, text, actions: [] });
  find("#placeholder").hidden = false;
  find("#table").hidden = true;
}

/** @param {{title: string, text: string, actions: HTMLElement[]}} reason */
function showCard({ title, text, actions }) {
  const home = el(
    "a",
    { class: actions.length ? "button quiet" : "button primary", href: "/" },
    LOAD_ERROR.home,
  );
  fill(
    find("#placeholder"),
    el(
      "div",
      { class: "card stack", role: "alert" },
      el("h2", {}, title),
      el("p", {}, text),
      actions,
      home,
    ),
  );
}
