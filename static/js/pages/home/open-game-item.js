/** One row of 続きから. It is loaded only when there is a game to continue. */

import { request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { gamePath } from "../../core/games.js";
import { noteNames } from "../../core/known-names.js";
import { countsIfGivenUp, giveUp, isHeld, savedGame } from "../../core/saved-games.js";
import { gameName } from "../../strings/common.js";
import { HOME, REMOVAL } from "../../strings/home.js";
import { el } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { withNames } from "../../ui/names.js";
import { confirmDialog } from "../../ui/overlays.js";
import { modeCard } from "../../ui/widgets.js";

/** @import {OpenGame} from "./open-games.js" */

/**
 * @param {string} id
 * @param {string} title
 */
async function removeGame(id, title) {
  const saved = savedGame(id);
  const counts = !saved || !isHeld(saved) || countsIfGivenUp(saved);
  const question = {
    title: REMOVAL.title,
    message: counts ? REMOVAL.counted(title) : REMOVAL.uncounted(title),
    confirm: REMOVAL.confirm,
    danger: true,
  };
  if (!(await confirmDialog(question))) return;
  if (isHeld(saved)) giveUp(id);
  else
    await request("POST /api/games/{game_id}/abandon", {
      path: { game_id: id },
      body: {},
      retry: true,
    });
}

/** Empty for a game alone. @param {OpenGame} game */
function playersOf({ summary: { mode, names }, owner }) {
  if (mode === "cpu") return HOME.versus([(owner && boot.user?.name) || HOME.you, HOME.cpu]);
  if (!Array.isArray(names) || names.length < 2) return "";
  noteNames(names.map(String));
  return HOME.versus(names);
}

/**
 * @param {OpenGame} game
 * @param {() => unknown} onRemoved
 */
export function openGameItem(game, onRemoved) {
  const { id, summary } = game;
  const ruleset = rulesetOf(summary.ruleset);
  const isSpecial = summary.practice || summary.deal || summary.rival || savedGame(id)?.device;
  const solo = summary.mode === "solo" && !isSpecial;
  const kind = summary.retried ? HOME.retried : gameName(summary);
  const title = summary.deal?.date ? kind : `${ruleset.name}・${solo ? HOME.alone : kind}`;
  const players = playersOf(game);
  const card = modeCard(
    { href: gamePath(id) },
    "play",
    el("b", { id: `title-${id}` }, title),
    players && el("small", { class: "ellipsis" }, withNames(players)),
    el("small", {}, HOME.progress(summary.round, ruleset.categories.length, summary.totals)),
  );
  const remove = oneAtATime(async () => {
    await removeGame(id, title);
    await onRemoved();
  });
  const button = { type: "button", class: "icon-button", "aria-label": HOME.remove };
  // A match or an attempt is left by resigning, at its table.
  const removable =
    summary.practice || !(summary.deal || ["random", "room"].includes(summary.mode));
  return el(
    "li",
    {},
    card,
    removable &&
      el(
        "button",
        { ...button, "aria-describedby": `title-${id}`, onclick: remove },
        icon("trash"),
      ),
  );
}
