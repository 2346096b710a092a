/** The page /challenges: making a challenge, and the list of one's own. */

import { request } from "../../core/api.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { claimAttempts } from "../../deals/attempts.js";
import { challengeItem } from "../../deals/challenge-item.js";
import { CHALLENGE } from "../../strings/challenges.js";
import { el, find, setText } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { keepShowing, redraw } from "../../ui/widgets.js";

const REFRESH_MS = 60_000;

const invite = new URLSearchParams(location.search).get("friend") || undefined;
/** It outlasts its request, so that a tap while the page unloads makes no second challenge. */
let made = false;

async function showList() {
  await claimAttempts();
  const { challenges, now } = await request("GET /api/challenges");
  const items = challenges.map((challenge) => challengeItem(challenge, now));
  redraw(
    find("#list"),
    items.map((item) => item.textContent),
    () => (items.length ? items : el("li", { class: "empty" }, CHALLENGE.none)),
  );
  // Someone who comes for a challenge that they were sent should not have to look for it.
  find("#yours").toggleAttribute("data-first", !invite && challenges.some(({ news }) => news));
}

async function showFriend() {
  const { friends } = await request("GET /api/friends");
  const friend = friends.find(({ id }) => id === invite);
  if (friend) setText(find("#recipient"), CHALLENGE.sendsTo(friend.name));
}

find(`#make [name="ruleset"][value="${rememberedRuleset().id}"]`).setAttribute("checked", "");
onSubmit(find("#make"), async ({ ruleset, title, games, hours }) => {
  if (made) return;
  const count = /** @type {1 | 3 | 5} */ (Number(games));
  const body = { ruleset, title, games: count, hours: Number(hours), invite };
  const { id } = await request("POST /api/challenges", { body });
  made = true;
  location.assign(`/c/${id}`);
});
addEventListener("pageshow", () => {
  made = false;
});
keepShowing(showList, REFRESH_MS);
if (invite) showFriend().catch(() => {});
