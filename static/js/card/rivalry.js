/** What a card shows between two players: the ways to play a friend, and their latest games. */

import { challengePath, gamePath } from "../core/games.js";
import { openRoom, ownRooms } from "../session/friends.js";
import { liveMatch } from "../session/live-match.js";
import { liveTournamentGame } from "../session/live-tournament.js";
import { hostPath, mayPlayElsewhere, ownLobby } from "../session/lobbies.js";
import { CARD } from "../strings/card.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { link } from "../ui/widgets.js";

/** @import {Action, Card} from "./main.js" */

/** @type {(invite: string, ruleset: string, clock: "normal" | "days") => Promise<void>} */
async function inviteToRoom(invite, ruleset, clock) {
  const rooms = await ownRooms();
  // A host's friend is invited into their lobby, which is then not at stake.
  const isHarmless = clock === "days" || ownLobby(rooms);
  if (!isHarmless && !(await mayPlayElsewhere(rooms))) return;
  location.assign(hostPath(await openRoom({ ruleset, clock, invite, seats: 2 })));
}

/**
 * Each leads to another page, so there are none while a clock runs.
 * @type {(card: Card, ruleset: string, action: Action) => HTMLElement | null}
 */
export function waysToPlay({ id, relationship }, ruleset, action) {
  if (relationship !== "friend" || liveMatch() || liveTournamentGame()) return null;
  return el(
    "div",
    { class: "card-play", role: "group", "aria-label": CARD.play },
    action([icon("die"), CARD.playNow], () => inviteToRoom(id, ruleset, "normal")),
    action([icon("clock"), CARD.playOverDays], () => inviteToRoom(id, ruleset, "days")),
    link([icon("letter"), CARD.challenge], `/challenges?friend=${id}`),
  );
}

/** @param {Card} card */
export function latestGames({ latest }) {
  const rows = latest.map(({ game, challenge, outcome, yours, theirs, at }) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: challenge ? challengePath(challenge) : gamePath(game ?? "") },
        el("span", { class: outcome === "win" ? "badge good" : "badge" }, CARD.outcome[outcome]),
        el("b", {}, CARD.totals(yours, theirs)),
        el("small", {}, CARD.meeting(Boolean(challenge), at)),
      ),
    ),
  );
  return (
    rows.length > 0 &&
    el("div", { class: "card-latest" }, el("h3", {}, CARD.latest), el("ul", {}, rows))
  );
}
