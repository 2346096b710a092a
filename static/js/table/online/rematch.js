/** What a match adds to the result: the rating, the tally and the rematch. */

import { el, find, setText } from "../../lib/dom.js";
import { gamePath } from "../../lib/games.js";
import { onLeaving, send, subscribe } from "../../lib/socket.js";
import { toast } from "../../lib/toast.js";
import { COMMON } from "../../strings/common.js";
import { ONLINE } from "../../strings/table-online.js";

/** @import {Match} from "../../lib/types.js" */

/** The second tap of a double tap must not withdraw what the first one offered. */
const DOUBLE_TAP_MS = 600;

/**
 * @param {Match} match
 * @param {number} seat
 * @param {boolean} isVoid The result already says that a void match is unrated.
 */
function standing({ rated, ratings, tally }, seat, isVoid) {
  const rating = ratings?.[seat];
  const [wins, losses] = [tally.wins[seat], tally.wins[1 - seat]];
  const after = Math.round(rating?.after ?? 0);
  return [
    rating && ONLINE.rating(after, after - Math.round(rating.before), rating.provisional),
    !rated && !isVoid && ONLINE.unrated,
    wins + losses + tally.draws > 0 && ONLINE.tally(wins, losses, tally.draws),
  ]
    .filter(Boolean)
    .join("　");
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 */
export function addRematch(table, status) {
  const { id, mode, ruleset, match: opening } = table.view;
  const [seat] = table.seats;
  const wanted = () => table.view.match?.rematch.wanted ?? [];

  // An old game opened from the history offers its sequel, but does not leave for it.
  let sequel = opening?.rematch.game;
  table.on("update", ({ game }) => {
    if (sequel || !game.match?.rematch.game) return;
    sequel = game.match.rematch.game;
    location.replace(gamePath(sequel));
  });
  if (seat === undefined) return;

  let tappedAt = -DOUBLE_TAP_MS;
  const offer = (/** @type {MouseEvent} */ { timeStamp, detail }) => {
    if (detail > 1 || timeStamp - tappedAt < DOUBLE_TAP_MS) return;
    tappedAt = timeStamp;
    if (sequel) location.assign(gamePath(sequel));
    else if (!send({ type: "rematch", game: id, want: !wanted().includes(seat) }))
      toast(COMMON.offline);
  };
  // An offer left behind would pull its maker out of the next page.
  onLeaving(() => {
    if (tappedAt > 0 && !sequel && wanted().includes(seat))
      send({ type: "rematch", game: id, want: false });
  });
  let opponentLeft = false;
  subscribe("error", ({ error }) => {
    if (error.code !== "opponent_left") return;
    opponentLeft = true;
    table.render();
  });
  const button = el("button", { type: "button", class: "button primary", onclick: offer });
  const invitation = el("a", { class: "button primary", href: "/friends" }, ONLINE.inviteFriend);
  const note = el("span", { "data-standing": true });
  const label = () => {
    if (sequel) return ONLINE.nextGame;
    if (wanted().includes(seat)) return ONLINE.withdrawRematch;
    return wanted().length ? ONLINE.acceptRematch : ONLINE.rematch;
  };

  status.add(
    "match",
    () => {
      if (!wanted().length) opponentLeft = false;
      if (sequel || !wanted().length) return null;
      if (opponentLeft) return { text: ONLINE.opponentLeft };
      if (wanted().includes(seat)) return { text: ONLINE.rematchAsked };
      return { text: ONLINE.wantsRematch(table.view.players[1 - seat].name), tone: "tip" };
    },
    { spoken: true },
  );
  table.on("render", () => {
    const { status: state, match } = table.shown;
    if (state !== "finished" || !match) return;
    if (!note.isConnected) {
      find(".result-notes").append(note);
      if (mode === "random") {
        find(".result-again").append(
          el("a", { class: "button", href: `/match?ruleset=${ruleset}` }, ONLINE.newOpponent),
        );
      }
      // An opponent who never came to this table would not see an offer made at it.
      find(".result-again").append(match.started ? button : invitation);
    }
    setText(note, standing(match, seat, table.shown.ended === "void"));
    setText(button, label());
  });
}
