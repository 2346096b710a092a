/** The card with a tournament's standings, once it has started. */

import { STANDINGS } from "../../strings/tournaments.js";
import { buttonFor, html, only } from "../../ui/markup.js";
import { openEveryone } from "./everyone.js";
import { ROWS_SHOWN, standingsList } from "./standings.js";

/** @import {Followed} from "../../tournaments/following.js" */
/** @import {List} from "./standings.js" */

/** @type {(followed: Followed, controls: import("./view.js").Controls) => unknown} */
export function standingsCard(followed, controls) {
  const { board } = followed;
  const { list } = controls;
  /** @type {(value: List, label: string) => unknown} */
  const choice = (value, label) =>
    html`<label><input type="radio" name="list" .checked=${list === value} @change=${() => controls.show(value)}>${label}</label>`;
  const isPartway = board.status === "playing" && board.rounds_closed > 0;
  return html`<section class="card stack" id="standings">
    <h2>${STANDINGS.title} ${only(isPartway, html`<small class="heading-note">${STANDINGS.after(board.rounds_closed)}</small>`)}</h2>
    ${only(board.overall.length, html`<div class="segmented" role="radiogroup" aria-label=${STANDINGS.title}>${choice("standings", STANDINGS.thisOne)}${choice("overall", STANDINGS.overall)}</div>`)}
    ${board.entrants ? standingsList(followed, list) : html`<p class="muted">${STANDINGS.empty}</p>`}
    ${only(
      board.entrants > ROWS_SHOWN,
      buttonFor(STANDINGS.showAll, () => openEveryone(board.id, list), "quiet"),
    )}
  </section>`;
}
