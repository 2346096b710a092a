/** A tournament's page while it is played, for whoever is not playing it. */

import { serverNow } from "../../core/server-time.js";
import { TOURNAMENT, WATCHING } from "../../strings/tournaments.js";
import { factSentence } from "../../tournaments/fact.js";
import { isHost } from "../../tournaments/item.js";
import { html, only } from "../../ui/markup.js";
import { standingsCard } from "./standings-card.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @import {Followed} from "../../tournaments/following.js" */

/** @param {TournamentBoard} board */
function progress(board) {
  if (board.phase === "judging") return TOURNAMENT.judging;
  if (board.paused_with !== null) return TOURNAMENT.paused;
  if (board.phase === "break") return WATCHING.closed(board.rounds_closed);
  const isDeserted = !board.thinking && !board.standings.some(({ done }) => done);
  if (board.deadline === null || !(board.thinking || isDeserted)) return TOURNAMENT.thinking(0);
  const waiting = isDeserted ? TOURNAMENT.allAway : TOURNAMENT.thinking(board.thinking);
  const seconds = Math.ceil(Math.max(0, board.deadline - serverNow()) / 1000);
  return `${waiting}・${WATCHING.secondsLeft(seconds)}`;
}

/** For someone who was in it and is no longer. @param {Followed} followed */
export function outNotice({ entry }) {
  const hasResigned = entry?.state === "left" && entry.game;
  const text = entry?.state === "removed" ? WATCHING.removed : hasResigned && WATCHING.left;
  return text ? html`<p class="notice" role="status">${text}</p>` : null;
}

/** @type {import("./view.js").Parts} */
export function watchingParts(followed, controls) {
  const { board } = followed;
  const watching = only(!isHost(board), html`<p class="small">${WATCHING.late}</p>`);
  return {
    lead: html`<div>
        <p class="big-score">${board.round ?? board.rounds_closed}<small>/ ${board.rounds} ${WATCHING.turn}</small></p>
        <p class="headcount" id="progress">${progress(board)}</p>
      </div>
      <p class="small last-fact">${board.fact ? WATCHING.fact(board.fact.round, factSentence(board.fact, board.ruleset)) : WATCHING.noFactYet}</p>
      ${outNotice(followed) ?? watching}`,
    side: standingsCard(followed, controls),
  };
}
