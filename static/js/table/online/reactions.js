/** A few fixed phrases between the players. There is no free text. */

import { openDialog } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { preference } from "../../lib/preferences.js";
import { send, subscribe } from "../../lib/socket.js";
import { ONLINE, REACTIONS } from "../../strings/table-online.js";
import { settingSwitch } from "../menu.js";

const SHOWN_MS = 3000;

/** @param {string} game */
function openPicker(game) {
  const buttons = Object.entries(REACTIONS).map(([reaction, words]) => {
    const react = () => {
      send({ type: "react", game, reaction });
      dialog.close();
    };
    return el("button", { type: "button", class: "button", onclick: react }, words);
  });
  const dialog = openDialog(
    ONLINE.reactions,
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
    const button = { type: "button", class: "icon-button", "aria-label": ONLINE.reactions };
    find("#status").after(
      el("button", { ...button, onclick: () => openPicker(id) }, icon("smile")),
    );
  }
  subscribe("reaction", ({ game, seat, reaction }) => {
    const muted = !preference("reactions") && !table.seats.includes(seat);
    if (game !== id || muted || !Object.hasOwn(REACTIONS, reaction)) return;
    const { name } = table.view.players[seat];
    const text = `${name} ${REACTIONS[reaction]}`;
    const draw = () => [el("span", { class: "ellipsis" }, name), el("b", {}, REACTIONS[reaction])];
    status.flash({ text, draw, tone: "speech" }, SHOWN_MS);
    status.say(text);
  });
}
