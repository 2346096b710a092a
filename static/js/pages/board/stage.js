/** The big screen's frame, and which scene it holds. */

import { STAGE } from "../../strings/big-screen.js";
import { COMMON } from "../../strings/common.js";
import { TOURNAMENT } from "../../strings/tournaments.js";
import { titleOf } from "../../tournaments/item.js";
import { html, only, sentenceOf } from "../../ui/markup.js";
import { finaleView } from "./finale.js";
import { lobbyView } from "./lobby.js";
import { message } from "./parts.js";
import { roundsView } from "./rounds.js";

/** @import {TournamentBoard} from "@yachtclub/types" */

/** @typedef {{site: string, linkHidden: boolean, cutOff: boolean}} Setting */

const LOGO = new URL("../../icons/icon.svg", import.meta.url).pathname;

/** @type {(board: TournamentBoard | null | undefined, setting: Setting) => [string, unknown]} */
function sceneOf(board, setting) {
  if (board === undefined) return ["loading", message(STAGE.loading)];
  if (board === null) return ["not_found", message(STAGE.notFound)];
  if (board.called_off) return ["called_off", message(STAGE.calledOff)];
  const { phase } = board;
  if (phase === "waiting") return [phase, lobbyView(board, setting)];
  // The last round's standings would give the podium away.
  if (phase === "starting" || phase === "judging") return [phase, message(STAGE[phase])];
  return [phase, phase === "finished" ? finaleView(board) : roundsView(board)];
}

/** @type {(board: TournamentBoard | null | undefined, setting: Setting) => unknown} */
export function stageView(board, setting) {
  const [name, scene] = sceneOf(board, setting);
  // Its number has a tag of its own, which a long title cannot push out.
  const title = board ? titleOf({ ...board, number: 1 }) : TOURNAMENT.untitled;
  const number = board?.number ?? 1;
  return html`
    <header class="masthead">
      <h1 class="ellipsis">${sentenceOf(title)}</h1>
      ${only(number > 1, html`<b class="tag">${TOURNAMENT.number(number)}</b>`)}
      <p role="status">${only(setting.cutOff, html`<b class="tag trouble"><span class="spinner"></span>${COMMON.reconnecting}</b>`)}</p>
      <p class="logo"><img src=${LOGO} alt="">${COMMON.site}</p>
    </header>
    <div class="scene" data-scene=${name}>${scene}</div>`;
}
