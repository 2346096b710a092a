/** Before the start: the way in, the countdown, and who has entered. */

import { rulesetOf } from "../../core/boot.js";
import { LOBBY, STAGE } from "../../strings/big-screen.js";
import { ENTRY, TOURNAMENT } from "../../strings/tournaments.js";
import { html, only } from "../../ui/markup.js";
import { secondsLeft } from "./clock.js";
import { eachEntrant, entrant, message, paper, sizeFor } from "./parts.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @import {Setting} from "./stage.js" */

/** How many names fit at each size. */
const ROOM = { few: 8, some: 18, many: 32 };

/** @type {(board: TournamentBoard, setting: Setting) => unknown} */
function wayIn({ id, entry_closed, entrants, max_entrants }, { site, linkHidden }) {
  if (entry_closed) return message(LOBBY.closed);
  if (entrants >= max_entrants) return message(LOBBY.full);
  if (linkHidden) return message(LOBBY.hidden);
  const groups = id.match(/.{1,4}/g)?.map((group) => html`<span>${group}</span>`);
  return html`
    <h2>${LOBBY.scan}</h2>
    <img class="qr" src="/api/tournaments/${id}/qr.svg" alt=${LOBBY.qr}>
    <p class="address" translate="no" data-address>${site.replace(/^https?:\/\//, "")}/t/<b>${groups}</b></p>`;
}

/** @param {TournamentBoard} board */
function countdown(board) {
  if (!board.starts_at) return html`<p class="by-host">${LOBBY.byHost}</p>`;
  return html`<p class="until-start">
    ${ENTRY.untilStart}<b role="timer">${ENTRY.countdown(1000 * (secondsLeft(board) ?? 0))}</b>
    <small>${TOURNAMENT.startsAt(board.starts_at)}</small>
  </p>`;
}

/** @param {TournamentBoard} board */
function names({ standings, entrants, number }) {
  if (!entrants) return html`<p class="nobody">${LOBBY.nobody}</p>`;
  // In the narrowest cells, a running total would leave no room for a name.
  const most = number > 1 ? ROOM.some : ROOM.many;
  const shown = standings.slice(0, entrants > most ? most - 1 : most);
  const others = entrants - shown.length;
  return html`<ul class="names" data-size=${sizeFor(shown.length, ROOM)} data-slides>
    ${eachEntrant(shown, (row) => html`<li data-user=${row.user}>${entrant(row)}${only(number > 1, html`<small>${row.overall}</small>`)}</li>`)}
    ${only(others, html`<li class="others">${STAGE.others(others)}</li>`)}
  </ul>`;
}

/** @type {(board: TournamentBoard, setting: Setting) => unknown} */
export function lobbyView(board, setting) {
  const { ruleset, round_ms, entrants, number } = board;

  return html`
    <section class="way-in">${wayIn(board, setting)}</section>
    <div class="gathering">
      <div>
        ${countdown(board)}
        <p class="terms">${ENTRY.intro}${TOURNAMENT.terms(rulesetOf(ruleset).name, round_ms)}</p>
      </div>
      ${paper(TOURNAMENT.entrants(entrants), only(number > 1, LOBBY.withTotals), names(board))}
    </div>`;
}
