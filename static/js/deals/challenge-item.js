/** One of a player's challenges, in a list. A page that uses it links css/components/modes.css. */

import { boot, rulesetOf } from "../core/boot.js";
import { CHALLENGE } from "../strings/challenges.js";
import { DEALS } from "../strings/deals.js";
import { el } from "../ui/dom.js";
import { withNames } from "../ui/names.js";
import { modeCard } from "../ui/widgets.js";

/** @import {ListedChallenge} from "@yachtclub/types" */

/** @param {Pick<ListedChallenge, "title" | "maker">} challenge */
export function titleOf({ title, maker }) {
  if (title || !maker) return title ?? CHALLENGE.untitled;
  return maker.id === boot.user?.id ? CHALLENGE.yours : CHALLENGE.from(maker.name);
}

/** @param {ListedChallenge} challenge */
function newFinishers({ new_finishers: count, best_new_finishers: named, attempts }) {
  const scores = attempts.flatMap((attempt) => attempt?.score ?? []);
  const own = scores.length === attempts.length ? scores.reduce((sum, each) => sum + each) : null;
  return DEALS.newFinishers(named, count - named.length, own);
}

/** @param {ListedChallenge} challenge */
function progress(challenge) {
  const { news, finishers, attempts, closed } = challenge;
  if (attempts.some((attempt) => attempt?.status === "playing")) return CHALLENGE.partwayYourself;
  if (news) return news === "finishers" ? newFinishers(challenge) : CHALLENGE.news[news];
  const ended = attempts.filter((attempt) => attempt && attempt.status !== "playing").length;
  if (closed || ended === attempts.length) return CHALLENGE.finishers(finishers);
  return attempts[0] ? CHALLENGE.partwayYourself : CHALLENGE.notPlayed;
}

/**
 * @param {ListedChallenge} challenge
 * @param {number} now
 */
export function challengeItem(challenge, now) {
  const { id, ruleset, games, closes_at: closesAt, news } = challenge;
  const terms = CHALLENGE.terms(rulesetOf(ruleset).name, games);
  return el(
    "li",
    { "data-key": id },
    modeCard(
      { href: `/c/${id}`, "data-news": news },
      "letter",
      el("b", { class: "ellipsis" }, withNames(titleOf(challenge))),
      el("small", {}, withNames(progress(challenge))),
      el("span", { class: "mode-terms" }, `${terms}・${CHALLENGE.left(closesAt - now)}`),
    ),
  );
}
