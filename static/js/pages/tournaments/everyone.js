/** Every entrant, fetched on request. The list stands still, so the host removes whom they meant to. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { ENTRY, HOSTING, STANDINGS, TOURNAMENT } from "../../strings/tournaments.js";
import { isHost } from "../../tournaments/item.js";
import { el } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { confirmDialog, openDialog } from "../../ui/overlays.js";
import { playerName } from "../../ui/people.js";
import { button } from "../../ui/widgets.js";
import { standingRow } from "./standings.js";

/** @import {List, Row} from "./standings.js" */

/** @type {(id: string, row: Row) => HTMLElement} */
function removeButton(id, { user, name }) {
  const remove = async () => {
    if (!(await confirmDialog({ ...HOSTING.removeQuestion(name), danger: true }))) return;
    const input = { path: { tournament_id: id, user_id: user }, retry: true };
    await request("DELETE /api/tournaments/{tournament_id}/entrants/{user_id}", input);
    element.replaceWith(el("span", { class: "badge danger entry-action" }, HOSTING.removed));
  };
  const element = button(HOSTING.remove, remove, "entry-action");
  element.setAttribute("aria-label", HOSTING.removeLabel(name));
  return element;
}

/** @type {(id: string, list?: List) => Promise<void>} */
async function open(id, list = "standings") {
  const board = await request("GET /api/tournaments/{tournament_id}", {
    path: { tournament_id: id },
  });
  const isRanked = board.status !== "waiting" || list === "overall";
  const items = board[list].map((row) => {
    const shown = isRanked
      ? standingRow(row, { board, entry: board.entry }, list)
      : el("div", { class: "entry" }, el("b", { class: "entry-title" }, playerName(row)));
    return el(
      "li",
      {},
      shown,
      isHost(board) && row.user !== boot.user?.id && removeButton(id, row),
    );
  });
  const title = isRanked ? STANDINGS.title : TOURNAMENT.entrants(board.entrants);
  const none = el("p", { class: "muted" }, isRanked ? STANDINGS.empty : ENTRY.nobody);
  openDialog(title, items.length ? el("ol", { class: "entries everyone" }, items) : none);
}

export const openEveryone = oneAtATime(open);
