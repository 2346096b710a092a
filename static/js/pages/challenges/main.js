/** The page /c/{id}: a challenge, for anyone who has its link. */

import { ApiError, request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { claimAttempts, fetchFigures, guestAttempts } from "../../deals/attempts.js";
import { titleOf } from "../../deals/challenge-item.js";
import { pushOffer } from "../../push/offer.js";
import { returnRivals, sendBack } from "../../session/return-challenge.js";
import { CHALLENGE } from "../../strings/challenges.js";
import { RETURN } from "../../strings/deals.js";
import { el, fill, find, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { setSentence, withNames } from "../../ui/names.js";
import { confirmDialog } from "../../ui/overlays.js";
import { playerName } from "../../ui/people.js";
import { shareRow } from "../../ui/share.js";
import { button, keepShowing, link, redraw } from "../../ui/widgets.js";
import { guestPart, ownPart, ownTotal } from "./own-part.js";
import { showStandings } from "./standings.js";

/** @import {Challenge} from "@yachtclub/types" */

const REFRESH_MS = 20_000;

const path = { challenge_id: find("#challenge").dataset.id ?? "" };
/** @type {Map<string, number | undefined>} */
const guestLosses = new Map();
const invitation = document.getElementById("invitation");
const offer = pushOffer("overtaken");
fill(find("#notices"), offer);
let seen = "";

/**
 * A guest's attempts are on this device.
 * @param {Challenge} challenge
 * @returns {Promise<Challenge>}
 */
async function withGuestAttempts(challenge) {
  if (boot.user) return challenge;
  const onDevice = guestAttempts("id");
  const attempts = challenge.deals.map(async ({ id }) => {
    const attempt = onDevice.get(id) ?? null;
    if (attempt?.status !== "completed") return attempt;
    if (!guestLosses.has(id)) guestLosses.set(id, (await fetchFigures(attempt))?.loss);
    return { ...attempt, loss: guestLosses.get(id) ?? null };
  });
  return { ...challenge, attempts: await Promise.all(attempts) };
}

/** @param {Challenge} challenge */
function sharing(challenge) {
  const { title, maker, link: url } = challenge;
  const name = title ?? (maker ? CHALLENGE.from(maker.name) : CHALLENGE.untitled);
  const text = CHALLENGE.shareText(name, ownTotal(challenge)?.score ?? null);
  return shareRow({ text, url });
}

async function close() {
  if (!(await confirmDialog({ ...CHALLENGE.closeQuestion, danger: true }))) return;
  await request("POST /api/challenges/{challenge_id}/close", { path, retry: true });
  await refresh();
}

async function runAgain() {
  if (!(await confirmDialog(CHALLENGE.againQuestion))) return;
  const { id } = await request("POST /api/challenges/{challenge_id}/again", { path, retry: true });
  location.assign(`/c/${id}`);
}

/** @param {Challenge} challenge */
function footActions({ maker, closed, next }) {
  if (!boot.user || maker?.id !== boot.user.id)
    return (boot.user || boot.sign_in) && link(CHALLENGE.makeOwn, "/challenges", "quiet");
  return [
    !next && button([icon("restart"), CHALLENGE.again], runAgain, closed ? "primary" : ""),
    !closed && button(CHALLENGE.close, close, "danger"),
  ];
}

/** @type {(challenge: Challenge, rival?: Challenge["standings"][number]) => void} */
function drawReturn({ id, next }, rival) {
  redraw(
    find("#return"),
    [rival?.user, rival?.name, next],
    () =>
      rival &&
      button(
        [icon("letter"), withNames(RETURN.sendTo(rival.name))],
        () => sendBack(id, rival.user),
        next ? "" : "primary",
      ),
  );
}

/** @param {Challenge} challenge */
function draw(challenge) {
  const { now, maker, closed, closes_at: closesAt, next, ...rest } = challenge;
  const terms = CHALLENGE.terms(rulesetOf(rest.ruleset).name, rest.games);
  setSentence(find("#title"), titleOf(challenge));
  redraw(find("#maker"), maker, () => maker && [CHALLENGE.madeBy, playerName(maker)]);
  setText(find("#terms"), terms);
  setText(find("#closes"), CHALLENGE.closes(closesAt));
  setText(find("#left"), CHALLENGE.left(closed ? 0 : closesAt - now));
  const { attempts, deals, removed, standings, rivals } = rest;
  // Others' results matter here only once the player has a place, or has a rival to choose.
  const others = ownTotal(challenge) ? standings.map(({ score }) => score) : rivals;
  redraw(find("#own"), [attempts, deals, removed, closed, others], () =>
    ownPart(challenge, refresh),
  );
  if (invitation) {
    invitation.hidden = closed;
    redraw(find("#as-guest"), [attempts, rivals], () => guestPart(challenge, refresh));
  }
  redraw(find("#sharing"), [closed, attempts], () => !closed && sharing(challenge));
  redraw(find("#next"), next, () => next && link(CHALLENGE.toNext, `/c/${next}`, "primary"));
  redraw(find("#foot"), [closed, next], () => footActions(challenge));
  find("#notices").hidden = !offer || closed || !ownTotal(challenge)?.listed;
  showStandings(challenge, refresh);
  find("#challenge").hidden = false;
}

/** Home stops calling it new. @param {Challenge} challenge */
function markSeen({ closed, standings }) {
  const state = `${closed} ${standings.length}`;
  if (!boot.user || state === seen) return;
  seen = state;
  request("POST /api/challenges/{challenge_id}/seen", { path, retry: true }).catch(() => {});
}

async function show() {
  await claimAttempts();
  try {
    const challenge = await request("GET /api/challenges/{challenge_id}", { path });
    const [rival] = await returnRivals(challenge);
    draw(await withGuestAttempts(challenge));
    drawReturn(challenge, rival);
    markSeen(challenge);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    const words = [el("h1", {}, CHALLENGE.unknownTitle), el("p", {}, CHALLENGE.unknown)];
    const home = el("p", {}, link(CHALLENGE.home, "/", "primary"));
    fill(find("#unknown"), words, home);
    find("#unknown").hidden = false;
    find("#challenge").hidden = true;
  }
}

const refresh = keepShowing(show, REFRESH_MS);
