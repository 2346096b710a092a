/** One of a player's tournaments, in a list. A page that uses it links css/components/modes.css. */

import { boot, rulesetOf } from "../core/boot.js";
import { tournamentPath } from "../core/games.js";
import { LISTED, TOURNAMENT } from "../strings/tournaments.js";
import { el } from "../ui/dom.js";
import { withNames } from "../ui/names.js";
import { modeCard } from "../ui/widgets.js";

/** @typedef {import("@yachtclub/types").Reply<"GET /api/tournaments">["tournaments"][number]} Listed */
/** @typedef {Pick<Listed, "title" | "host" | "number">} Named */

/** @param {Pick<Listed, "host">} tournament */
export const isHost = ({ host }) => Boolean(host && host.id === boot.user?.id);

/** What others call it, the host too when they pass it on. @param {Named} tournament */
export function titleOf({ title, host, number }) {
  const name = title ?? (host ? TOURNAMENT.of(host.name) : TOURNAMENT.untitled);
  return number > 1 ? `${name} ${TOURNAMENT.number(number)}` : name;
}

/** @param {Listed} tournament */
function progress(tournament) {
  const { status, called_off: calledOff, starts_at: startsAt, entered } = tournament;
  if (status === "finished") return calledOff ? LISTED.calledOff : LISTED.finished;
  if (status === "playing") return entered ? LISTED.ownTurn : LISTED.playing;
  if (startsAt) return TOURNAMENT.startsAt(startsAt);
  return isHost(tournament) ? LISTED.waitsForYou : LISTED.waitsForHost;
}

/** @param {Listed} tournament */
export function tournamentItem(tournament) {
  const { id, ruleset, entrants, status } = tournament;
  const terms = `${rulesetOf(ruleset).name}・${TOURNAMENT.entrants(entrants)}`;
  return el(
    "li",
    { "data-key": id },
    modeCard(
      { href: tournamentPath(id), "data-news": status === "playing" },
      "trophy",
      el("b", { class: "ellipsis" }, withNames(titleOf(tournament))),
      el("small", {}, progress(tournament)),
      el("span", { class: "mode-terms" }, terms),
    ),
  );
}
