/** The page /challenges: making a challenge, and the list of one's own. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { replyOrLook } from "../../core/lost-replies.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { claimAttempts } from "../../deals/attempts.js";
import { challengeItem } from "../../deals/challenge-item.js";
import { CHALLENGE } from "../../strings/challenges.js";
import { el, find } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { setSentence } from "../../ui/names.js";
import { keepShowing, redraw } from "../../ui/widgets.js";

const REFRESH_MS = 60_000;

const invite = new URLSearchParams(location.search).get("friend") || undefined;
/** It outlasts its request, so that a tap while the page unloads makes no second challenge. */
let made = false;
/** The ids in the list when this page first had it. @type {string[] | undefined} */
let listed;

async function showList() {
  await claimAttempts();
  const { challenges, now } = await request("GET /api/challenges");
  listed ??= challenges.map(({ id }) => id);
  const items = challenges.map((challenge) => challengeItem(challenge, now));
  redraw(
    find("#list"),
    items.map((item) => item.textContent),
    () => (items.length ? items : el("li", { class: "empty" }, CHALLENGE.none)),
  );
  // Someone who comes for a challenge that they were sent should not have to look for it.
  find("#yours").toggleAttribute("data-first", !invite && challenges.some(({ news }) => news));
}

async function findJustMade() {
  const { challenges } = await request("GET /api/challenges");
  return challenges.find(
    ({ id, maker }) => maker?.id === boot.user?.id && listed?.includes(id) === false,
  );
}

async function showFriend() {
  const { friends } = await request("GET /api/friends");
  const friend = friends.find(({ id }) => id === invite);
  if (friend) setSentence(find("#recipient"), CHALLENGE.sendsTo(friend.name));
}

find(`#make [name="ruleset"][value="${rememberedRuleset().id}"]`).setAttribute("checked", "");
onSubmit(find("#make"), async ({ ruleset, title, games, hours }) => {
  if (made) return;
  const count = /** @type {1 | 3 | 5} */ (Number(games));
  const body = { ruleset, title, games: count, hours: Number(hours), invite };
  const { id } = await replyOrLook(request("POST /api/challenges", { body }), findJustMade);
  made = true;
  location.assign(`/c/${id}`);
});
addEventListener("pageshow", ({ persisted }) => {
  made = false;
  if (!persisted) return;
  listed = undefined;
  refresh();
});
const refresh = keepShowing(showList, REFRESH_MS);
if (invite) showFriend().catch(() => {});
