/** A tournament's page before the start: the countdown, entering, inviting, and who has entered. */

import { boot } from "../../core/boot.js";
import { tournamentPath } from "../../core/games.js";
import { serverNow } from "../../core/server-time.js";
import { SHARE } from "../../strings/share.js";
import { ENTRY, HOSTING, STANDINGS, TOURNAMENT } from "../../strings/tournaments.js";
import { isHost, titleOf } from "../../tournaments/item.js";
import { icon } from "../../ui/icons.js";
import { built, buttonFor, html, iconOf, only } from "../../ui/markup.js";
import { playerName } from "../../ui/people.js";
import { shareRow, showQr } from "../../ui/share.js";
import { button } from "../../ui/widgets.js";
import { openEveryone } from "./everyone.js";
import { ROWS_SHOWN, standingsList } from "./standings.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @import {Followed} from "../../tournaments/following.js" */
/** @import {Controls, Parts} from "./view.js" */

const SOON_MS = 10 * 60_000;
const NAMES_SHOWN = 40;

/** Whether it is worth staying for the start. @param {TournamentBoard} board */
export const isSoon = ({ status, starts_at: at }) =>
  status === "waiting" && (at ?? 0) - serverNow() < SOON_MS;

/** Why the reader cannot enter, or "". @param {Followed} followed */
function whyShut({ board, entry }) {
  if (entry?.state === "removed") return ENTRY.removed;
  if (board.entry_closed && !isHost(board)) return ENTRY.closed;
  return board.entrants >= board.max_entrants ? ENTRY.full : "";
}

/** @param {TournamentBoard} board */
function countdown({ starts_at: at }) {
  if (at === null) return null;
  return html`<div>
    <p class="small">${ENTRY.untilStart}</p>
    <p class="big-score countdown" role="timer">${ENTRY.countdown(at - serverNow())}</p>
    <p class="small">${TOURNAMENT.startsAt(at)}</p>
  </div>`;
}

/** @type {(followed: Followed, controls: Controls) => unknown} */
function hostsPart({ board, entry }, controls) {
  const isEntered = entry?.state === "entered";
  const label = board.starts_at ? HOSTING.startEarly : HOSTING.start;
  const look = board.starts_at ? "" : "primary";
  return html`
    <p class="headcount">${TOURNAMENT.entrants(board.entrants)}${only(board.entry_closed, HOSTING.closed)}</p>
    <button type="button" class="button ${look}" ?disabled=${!board.entrants} @click=${() => controls.start(board)}>${label}</button>
    <p class="own-entry small">
      <span>${isEntered ? HOSTING.playing : HOSTING.notPlaying}</span>
      ${isEntered ? buttonFor(ENTRY.withdraw, controls.withdraw, "quiet") : buttonFor(ENTRY.enter, controls.enter, "quiet")}
    </p>`;
}

/** @type {(followed: Followed, controls: Controls) => unknown} */
function entrantsPart(followed, controls) {
  const { board, entry } = followed;
  if (entry?.state === "entered") {
    const advice = board.starts_at
      ? isSoon(board)
        ? ENTRY.stay
        : ENTRY.comeBack
      : ENTRY.waitsForHost;
    return html`<div>
        <p class="entered" role="status">${iconOf("check")}${ENTRY.entered}</p>
        <p class="small">${advice}</p>
      </div>
      <p class="own-entry small">
        <span>${TOURNAMENT.entrants(board.entrants)}</span>
        ${buttonFor(ENTRY.withdraw, controls.withdraw, "quiet")}
      </p>`;
  }
  const shut = whyShut(followed);
  if (shut) return html`<p class="notice">${shut}</p>`;
  return html`<p>${ENTRY.intro}</p>
    ${only(boot.user, buttonFor(ENTRY.enter, controls.enter, "primary"))}`;
}

/** @param {TournamentBoard} board */
function inviting(board) {
  const { id, starts_at: at } = board;
  const message = { text: ENTRY.shareText(titleOf(board), at), url: tournamentPath(id) };
  const qr = () => showQr(`/api/tournaments/${id}/qr.svg`);
  const row = () => {
    const choices = shareRow(message);
    choices.append(button([icon("phone"), SHARE.qr], qr));
    return choices;
  };
  return html`<section class="card stack" id="inviting">
    <h2>${ENTRY.invite}</h2>
    ${built(message, row)}
  </section>`;
}

/** The newest come first, so that each sees their name appear. @param {TournamentBoard} board */
function names({ standings, ruleset }) {
  const chips = standings
    .slice(0, NAMES_SHOWN)
    .map(
      ({ user, name }) =>
        html`<li ?data-own=${user === boot.user?.id}>${built([user, name], () => playerName({ user, name }, { ruleset }))}</li>`,
    );
  return html`<ul class="entrants">${chips}</ul>`;
}

/** @param {Followed} followed */
function entrantsCard(followed) {
  const { board } = followed;
  const hasTotals = board.overall.length > 0;
  const shown = hasTotals
    ? html`<p class="small muted">${STANDINGS.overallSoFar(board.number - 1)}</p>${standingsList(followed, "overall")}`
    : names(board);
  return html`<section class="card stack" id="entrants">
    <h2>${TOURNAMENT.entrants(board.entrants)}</h2>
    ${board.entrants ? shown : html`<p class="muted">${ENTRY.nobody}</p>`}
    ${only(
      board.entrants > (hasTotals ? ROWS_SHOWN : NAMES_SHOWN),
      buttonFor(
        STANDINGS.showAll,
        () => openEveryone(board.id, hasTotals ? "overall" : "standings"),
        "quiet",
      ),
    )}
  </section>`;
}

/** @type {Parts} */
export function waitingParts(followed, controls) {
  const { board, entry } = followed;
  const side = entrantsCard(followed);
  if (board.phase === "starting")
    return {
      lead: html`<p class="headcount"><span class="spinner"></span> ${TOURNAMENT.starting}</p>`,
      side,
    };
  const isOpen = !board.entry_closed && board.entrants < board.max_entrants;
  const invites = isHost(board) || entry?.state === "entered";
  // A host who starts it by hand needs no telling.
  const awaitsStart = entry?.state === "entered" && (board.starts_at || !isHost(board));
  return {
    lead: html`${countdown(board)}${(isHost(board) ? hostsPart : entrantsPart)(followed, controls)}`,
    below: html`${only(awaitsStart, controls.pushOffer)}${only(isOpen, invites ? inviting(board) : controls.invitation)}`,
    side,
  };
}
