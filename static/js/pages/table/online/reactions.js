/** A few fixed phrases between the players. There is no free text. */

import { preference } from "../../../core/preferences.js";
import { subscribe } from "../../../core/socket.js";
import { MATCH, REACTIONS } from "../../../strings/match.js";
import { NOT_SENT } from "../../../strings/session.js";
import { el, find } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { nameText } from "../../../ui/names.js";
import { openDialog } from "../../../ui/overlays.js";
import { settingSwitch } from "../menu.js";
import { sendOrTell } from "./sending.js";

/** @import {Reaction} from "@yachtclub/types" */

const SHOWN_MS = 3000;

/** @type {(game: string, signal: AbortSignal) => void} */
function openPicker(game, signal) {
  const buttons = /** @type {Reaction[]} */ (Object.keys(REACTIONS)).map((reaction) => {
    const react = () => {
      sendOrTell({ type: "react", game, reaction }, NOT_SENT.reaction, signal);
      dialog.close();
    };
    return el("button", { type: "button", class: "button", onclick: react }, REACTIONS[reaction]);
  });
  const dialog = openDialog(
    MATCH.reactions,
    el("div", { class: "reactions" }, buttons),
    settingSwitch("reactions"),
  );
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 */
export function addReactions(table, status) {
  const { id } = table.view;
  if (table.seats.length) {
    const button = { type: "button", class: "icon-button", "aria-label": MATCH.reactions };
    find("#status").after(
      el("button", { ...button, onclick: () => openPicker(id, table.signal) }, icon("smile")),
    );
  }
  subscribe(
    "reaction",
    ({ game, seat, reaction }) => {
      const muted = !preference("reactions") && !table.seats.includes(seat);
      if (game !== id || muted || !Object.hasOwn(REACTIONS, reaction)) return;
      const { name } = table.view.players[seat];
      const text = `${name} ${REACTIONS[reaction]}`;
      const draw = () => [
        el("span", { class: "ellipsis" }, nameText(name)),
        el("b", {}, REACTIONS[reaction]),
      ];
      status.flash({ text, draw, tone: "speech" }, SHOWN_MS, "note");
      status.say(text);
    },
    table.signal,
  );
}
