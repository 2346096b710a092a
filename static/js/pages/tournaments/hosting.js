/** The host's menu, on the tournament's page and at their table. */

import { tournamentPath } from "../../core/games.js";
import { HOSTING } from "../../strings/tournaments.js";
import { buttonFor, html, iconOf, only } from "../../ui/markup.js";
import { openEveryone } from "./everyone.js";

/** @import {TournamentBoard} from "@yachtclub/types" */
/** @typedef {ReturnType<typeof import("./commands.js").commandsFor>} Commands */

/** @type {(board: TournamentBoard, commands: Commands) => unknown} */
export function hostingButtons(board, commands) {
  const { id, phase, entry_closed: closed } = board;
  if (board.called_off) return null;
  const isPaused = board.paused_with !== null;
  const runs = phase === "round" || phase === "break";
  const pause = () => commands.pause(!isPaused);
  const closeEntry = () => commands.closeEntry(!closed);
  const pauseLabel = [
    iconOf(isPaused ? "play" : "pause"),
    isPaused ? HOSTING.resume : HOSTING.pause,
  ];
  const entryLabel = [
    iconOf(closed ? "door" : "lock"),
    closed ? HOSTING.reopenEntry : HOSTING.closeEntry,
  ];
  return html`<section class="card stack" id="hosting">
    <h2>${HOSTING.title}</h2>
    <div class="host-buttons">
      ${only(runs, buttonFor(pauseLabel, pause, isPaused ? "primary" : ""))}
      ${only(phase === "waiting", buttonFor(entryLabel, closeEntry))}
      <a class="button" href="${tournamentPath(id)}/board" target="_blank">${iconOf("eye")}${HOSTING.board}</a>
      ${buttonFor([iconOf("friends"), HOSTING.manage], () => openEveryone(id))}
      ${only(runs || phase === "waiting", buttonFor(HOSTING.callOff, commands.callOff, "danger"))}
    </div>
  </section>`;
}
