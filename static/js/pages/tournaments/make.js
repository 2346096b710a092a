/** The page /tournaments: making a tournament, and the list of one's own. */

import { request } from "../../core/api.js";
import { tournamentPath } from "../../core/games.js";
import { replyOrLook } from "../../core/lost-replies.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { serverNow } from "../../core/server-time.js";
import { TOURNAMENT } from "../../strings/tournaments.js";
import { isHost, tournamentItem } from "../../tournaments/item.js";
import { el, find, setText } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { keepShowing, redraw } from "../../ui/widgets.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const MAX_AHEAD = 30 * 24 * HOUR;

const form = find("#make");
const startField = /** @type {HTMLInputElement} */ (find("[name=starts_at]", form));
/** It outlasts its request, so that a tap while the page unloads makes no second tournament. */
let made = false;
/** The ids in the list when this page first had it. @type {string[] | undefined} */
let listed;

/** As a date field holds it, in the device's time zone. @param {number} at */
const fieldValue = (at) =>
  new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);

/** The wait is by the server's clock, so a device that is set wrongly gives itself away. */
function startNote() {
  if (startField.disabled) return TOURNAMENT.startsOnTap;
  const wait = new Date(startField.value).getTime() - serverNow();
  if (Number.isNaN(wait)) return TOURNAMENT.pickTime;
  return wait > 0 && wait <= MAX_AHEAD ? TOURNAMENT.startsIn(wait) : TOURNAMENT.timeRange;
}

function showStart() {
  const now = serverNow();
  startField.hidden = startField.disabled = !form.querySelector("[value=later]:checked");
  startField.min = fieldValue(now + MINUTE);
  startField.max = fieldValue(now + MAX_AHEAD);
  startField.defaultValue ||= fieldValue(Math.ceil(now / HOUR + 0.25) * HOUR);
  setText(find("#start-note"), startNote());
}

async function showList() {
  const { tournaments } = await request("GET /api/tournaments");
  listed ??= tournaments.map(({ id }) => id);
  redraw(find("#list"), tournaments, () =>
    tournaments.length
      ? tournaments.map(tournamentItem)
      : el("li", { class: "empty" }, TOURNAMENT.none),
  );
}

async function findJustMade() {
  const { tournaments } = await request("GET /api/tournaments");
  return tournaments.find((each) => isHost(each) && listed?.includes(each.id) === false);
}

find(`[name="ruleset"][value="${rememberedRuleset().id}"]`, form).setAttribute("checked", "");
form.addEventListener("input", showStart);
onSubmit(form, async ({ ruleset, title, clock, starts_at: startsAt, plays }) => {
  if (made) return;
  const body = {
    ruleset,
    title,
    clock: /** @type {"fast" | "normal" | "slow"} */ (clock),
    starts_at: startsAt ? new Date(startsAt).getTime() : null,
  };
  const { id } = await replyOrLook(request("POST /api/tournaments", { body }), findJustMade);
  made = true;
  const input = { path: { tournament_id: id }, retry: true };
  // If this fails, the tournament's page offers it again.
  if (plays) await request("POST /api/tournaments/{tournament_id}/join", input).catch(() => {});
  location.assign(tournamentPath(id));
});
addEventListener("pageshow", ({ persisted }) => {
  made = false;
  showStart();
  if (!persisted) return;
  listed = undefined;
  refresh();
});
const refresh = keepShowing(showList, MINUTE);
showStart();
