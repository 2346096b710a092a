/** What the host of a room's match can do at its table: start its clock, and let anyone watch. */

import { request } from "../../../core/api.js";
import { boot } from "../../../core/boot.js";
import { later } from "../../../core/timers.js";
import { MATCH } from "../../../strings/match.js";
import { el } from "../../../ui/dom.js";
import { oneAtATime } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { share } from "../../../ui/share.js";
import { button } from "../../../ui/widgets.js";

/** @import {Table} from "../table.js" */

/** Everyone's page needs a moment to come from the lobby. */
const OFFER_START_AFTER_MS = 4000;

/** @param {Table} table */
function watchLinkSwitch(table) {
  const { id, match, ended } = table.view;
  if (!match || ended || !boot.user || match.host !== boot.user.id) return null;
  const url = location.origin + location.pathname;
  const send = button([icon("share"), MATCH.sendWatchLink], () =>
    share({ text: MATCH.watchText, url }),
  );
  const input = el("input", { type: "checkbox", role: "switch" });
  const show = () => {
    input.checked = Boolean(table.view.match?.watch_link);
    send.hidden = !input.checked;
  };
  input.onchange = oneAtATime(async () => {
    const change = { path: { game_id: id }, body: { on: input.checked }, retry: true };
    try {
      table.receive(await request("PUT /api/games/{game_id}/watch-link", change));
    } finally {
      show();
    }
  });
  show();
  const label = el("label", { class: "switch" }, el("span", {}, MATCH.watchLink), input);
  return el("div", { class: "stack" }, label, send);
}

/** The host may, and anyone may while the host is one of those missing. @param {Table} table */
export function mayStartClock({ view: { match, players, ended }, away, isPlaying }) {
  if (!match || match.started || ended || players.length < 3 || !isPlaying) return false;
  const host = players.findIndex(({ user, left }) => user && user === match.host && !left);
  return match.host === boot.user?.id || host < 0 || away.includes(host);
}

/**
 * @param {Table} table
 * @param {import("../status.js").Status} status
 */
export function addHosting(table, status) {
  const path = { game_id: table.view.id };
  const start = async () =>
    table.receive(await request("POST /api/games/{game_id}/start", { path, retry: true }));
  table.menuItems.push(() => watchLinkSwitch(table));
  later(
    () => {
      const offer = {
        text: MATCH.someMissing,
        control: () => button(MATCH.startClock, start, "primary"),
      };
      status.add("match", () => (mayStartClock(table) && !table.isOwnTurn ? offer : null));
      // Beside the badge of one's own turn there is room for the button alone.
      status.add("match", () => (mayStartClock(table) ? { ...offer, text: " " } : null));
      table.render();
    },
    OFFER_START_AFTER_MS,
    table.signal,
  );
}
