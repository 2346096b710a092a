/**
 * The banner that reminds a player, on other pages, of their live match, their tournament or their running search.
 */

import { gamePath } from "../core/games.js";
import { isSearchAt, onNavigate } from "../core/navigation.js";
import { isBlocked, onState } from "../core/socket.js";
import { LINKS, NOTICES, SEARCH } from "../strings/session.js";
import { el, find } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import {
  isLeavingForMatch,
  isOnScreen,
  isUnstarted,
  liveMatch,
  onLiveMatch,
} from "./live-match.js";
import { liveTournamentGame, onLiveTournament } from "./live-tournament.js";
import { cancelSearch, currentSearch, onSearch } from "./queue.js";

/** @type {HTMLElement | null} */
let shown = null;

/** @type {(id: string, notice: string, label: string) => HTMLElement} */
function wayBack(id, notice, label) {
  return el(
    "a",
    { class: "reminder", href: gamePath(id), "data-reminder": `${id} ${notice}` },
    el("span", {}, notice),
    el("b", {}, label),
  );
}

/** @param {import("./queue.js").Search} search */
function stillSearching({ cancelling, crowded }) {
  const usual = crowded ? "crowded" : "searching";
  const state = cancelling ? "cancelling" : isBlocked() ? "blocked" : usual;
  return el(
    "button",
    { type: "button", class: "reminder", "data-reminder": state, onclick: cancelSearch },
    el("span", {}, el("span", { class: "spinner" }), SEARCH.short[state]),
    !cancelling && el("b", {}, SEARCH.stopShort),
  );
}

function wanted() {
  const match = liveMatch();
  // A waiting page says these things itself.
  if (isLeavingForMatch() || isSearchAt() || document.getElementById("waiting")) return null;
  if (match && !isOnScreen(match))
    return wayBack(match, isUnstarted() ? NOTICES.unstarted : NOTICES.inMatch, LINKS.backToMatch);
  const game = liveTournamentGame();
  if (game && !isOnScreen(game)) return wayBack(game, NOTICES.inTournament, LINKS.backToTournament);
  if (match) return null;
  const search = currentSearch();
  return search?.carried ? stillSearching(search) : null;
}

function render() {
  const next = wanted();
  // On the table, the status line is the one place that covers no control.
  const place = document.getElementById("status-row") ?? find("#main");
  if (shown?.parentElement === place && next?.dataset.reminder === shown.dataset.reminder) return;
  shown?.remove();
  shown = next;
  if (next) place.append(next);
}

export function showReminder() {
  onLiveMatch(render);
  onLiveTournament(render);
  onState(render);
  onNavigate(render);
  onSearch((refusal) => {
    const ended = shown?.localName === "button" && !currentSearch() && !liveMatch();
    if (ended) toast(refusal?.message ?? SEARCH.stopped);
    render();
  });
  render();
}
