/** Shows the result when the game has ended. It takes the tray's place, so both sheets stay in view. */

import { checkDice } from "../../../coach/finding.js";
import { request } from "../../../core/api.js";
import { boot } from "../../../core/boot.js";
import { fetchResult, gamePath } from "../../../core/games.js";
import { amendGame } from "../../../core/saved-games.js";
import { playRival } from "../../../deals/rivals.js";
import { gameName } from "../../../strings/common.js";
import { RESULT, scoreInWords, shareText } from "../../../strings/result.js";
import { el, find } from "../../../ui/dom.js";
import { oneAtATime } from "../../../ui/forms.js";
import { render } from "../../../ui/markup.js";
import { share } from "../../../ui/share.js";
import { guardArrivals } from "../../../ui/tap-guard.js";
import { celebrate } from "../feedback.js";
import { playAgain } from "../leaving.js";
import { sounds } from "../sounds.js";
import {
  offerNextGame,
  offerTransferCode,
  offerWayBack,
  seeToArchiving,
  tellPromotion,
} from "./follow-ups.js";
import { beatenBest, outcome, readersSeat, wasRolledByServer } from "./outcome.js";
import { resultView } from "./view.js";

/** @import {Table} from "../table.js" */

/** A private game's link would open for nobody, so it shares the home page. @param {Table} table */
function shareResult(table) {
  const { shown: view, ruleset } = table;
  const isPublic = view.match || view.ranked;
  const url = new URL(isPublic ? gamePath(view.id) : "/", location.href).href;
  const score = scoreInWords(view, readersSeat(table));
  return share({
    text: shareText(ruleset.name, gameName(view), score, beatenBest(table) !== undefined),
    url,
  });
}

/** @param {Table} table */
async function verification({ shown: view, transport, moves, seats }) {
  // A socket can skip moves, which leaves holes in the list.
  const complete = Object.keys(moves).length === view.version;
  const all = complete
    ? moves
    : await transport.load().then(
        (update) => update.moves,
        () => null,
      );
  return checkDice(view, all ?? null, seats);
}

/**
 * A view says that a game is its player's best, but not whether they had one before. So that is
 * noted while a ranked game is still being played.
 * @param {Table} table
 */
function noteBestBefore(table) {
  const { id, ruleset, ranked, status } = table.view;
  if (!(boot.user && ranked && status === "playing" && table.seats.length)) return;
  // The player's card has their best even if no leaderboard does.
  request("GET /api/players/{user_id}", { path: { user_id: boot.user.id } })
    .then(({ rulesets }) => {
      const bestBefore = rulesets[ruleset]?.best ?? undefined;
      if (table.view.status === "playing") amendGame(id, () => ({ bestBefore }));
    })
    .catch(() => {});
}

/**
 * @param {Table} table
 * @param {boolean} justEnded False when an old game is opened, which has no news.
 */
function openResult(table, justEnded) {
  const { shown: view, signal } = table;
  const { happy, confetti } = outcome(table);
  const panel = el("section", {
    class: "result",
    "data-result": view.ended,
    "data-happy": happy,
    "aria-label": RESULT.label,
  });
  /** @type {import("./view.js").State} */
  const state = {};
  const commands = {
    share: oneAtATime(() => shareResult(table)),
    playAgain: oneAtATime(() => playAgain(view)),
    playRival: oneAtATime(() => playRival(view.id, view.ruleset)),
  };
  const draw = () => render(resultView(table, state, commands), panel);
  const promotion = () => (justEnded && state.details?.promotion) || null;
  /** @param {typeof state} more */
  const learn = (more) => {
    Object.assign(state, more);
    if (more.details && promotion()) celebrate(panel, true, signal);
    table.render();
  };

  draw();
  find("#bar").after(panel);
  guardArrivals(panel);
  if (wasRolledByServer(view)) verification(table).then((diceCheck) => learn({ diceCheck }));
  if (wasRolledByServer(view) && view.winners.length)
    fetchResult(view.id)
      .catch(() => null)
      .then((details) => learn({ details }));
  if (justEnded) {
    find("h2", panel).focus();
    if (confetti) celebrate(panel, true, signal);
    sounds[confetti ? "fanfare" : "ending"]();
  }
  return { panel, draw, promotion };
}

/**
 * @param {Table} table
 * @param {import("../status.js").Status} status
 * @param {import("../playback.js").Surface} tray
 */
export function addResult(table, status, tray) {
  let seenLive = false;
  /** @type {ReturnType<typeof openResult> | null} */
  let result = null;
  noteBestBefore(table);
  seeToArchiving(table, status);
  tellPromotion(table, status, () => result?.promotion() ?? null);
  offerWayBack(table, status, () => Boolean(result?.promotion()));
  offerTransferCode(table, status);
  offerNextGame(table, status);
  table.on("render", () => {
    const live = table.shown.status === "playing";
    seenLive ||= live;
    if (live === !result) return result?.draw();
    // An undo brings the tray back.
    find("#tray").hidden = find("#bar").hidden = !live;
    result?.panel.remove();
    result = live ? null : openResult(table, seenLive);
    if (live) tray.fit();
  });
}
