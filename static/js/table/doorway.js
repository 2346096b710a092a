/** What stands in for the table when a game cannot be opened: the reason, and a way on. */

import { ApiError, messageOf } from "../lib/api.js";
import { boot, rulesetOf } from "../lib/boot.js";
import { el, fill, find } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { startGame } from "../lib/games.js";
import { rememberedRuleset } from "../lib/preferences.js";
import { forgetGame, savedGame } from "../lib/saved-games.js";
import { COMMON } from "../strings/common.js";
import { DOORWAY } from "../strings/table.js";

/** @type {(label: string, run: () => unknown) => HTMLElement} */
const button = (label, run) =>
  el("button", { type: "button", class: "button primary", onclick: oneAtATime(run) }, label);

/**
 * @param {string} id
 * @param {unknown} error
 */
function explain(id, error) {
  const saved = savedGame(id);
  const refused = error instanceof ApiError && [400, 404, 413].includes(error.status);
  if (!refused) {
    return {
      title: DOORWAY.failedTitle,
      text: messageOf(error),
      ways: [button(COMMON.retry, () => location.reload())],
    };
  }
  const ruleset = (saved ? rulesetOf(saved.summary.ruleset) : rememberedRuleset()).id;
  const { mode = "solo", level = null, practice = false } = saved?.token ? saved.summary : {};
  const newGame = button(DOORWAY.newGame, () =>
    startGame({ ruleset, mode, level, practice }, { replace: true }),
  );
  if (saved?.token) {
    forgetGame(id);
    return { title: DOORWAY.damagedTitle, text: DOORWAY.damaged, ways: [newGame] };
  }
  const signIn = el(
    "a",
    { class: "button", href: `/signin?next=${encodeURIComponent(location.pathname)}` },
    DOORWAY.signIn,
  );
  return {
    title: DOORWAY.unknownTitle,
    text: DOORWAY.unknown,
    ways: boot.sign_in && !boot.user ? [newGame, signIn] : [newGame],
  };
}

/**
 * @param {string} id
 * @param {unknown} error
 */
export function showProblem(id, error) {
  const { title, text, ways } = explain(id, error);
  const home = el("a", { class: "button quiet", href: "/" }, DOORWAY.home);
  fill(
    find("#doorway"),
    el(
      "div",
      { class: "card stack", role: "alert" },
      el("h2", {}, title),
      el("p", {}, text),
      ways,
      home,
    ),
  );
}
