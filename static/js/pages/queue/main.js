/** The page /match, where a player waits in the queue for a random opponent. */

import { request } from "../../core/api.js";
import { rulesetOf } from "../../core/boot.js";
import { openGame } from "../../core/games.js";
import { busiest, watchLobby } from "../../core/lobby.js";
import { preference } from "../../core/preferences.js";
import { isBlocked, onState, socketState } from "../../core/socket.js";
import {
  isLeavingForMatch,
  isUnstarted,
  liveMatch,
  onLiveMatch,
} from "../../session/live-match.js";
import {
  cancelSearch,
  carrySearch,
  currentSearch,
  onSearch,
  startSearch,
} from "../../session/queue.js";
import { COMMON } from "../../strings/common.js";
import { NOTICES, SEARCH } from "../../strings/session.js";
import { el, fill, find, setAttributes, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { guardArrivals } from "../../ui/tap-guard.js";
import { homeLink, inMatchPanel, showPanel, signedOutPanel } from "../../ui/waiting-panel.js";
import { button } from "../../ui/widgets.js";

/** Others are waiting, and may yet be paired with someone else. */
const OFFER_AFTER_S = 20;
const TICK_MS = 250;

const ruleset = rulesetOf(
  new URLSearchParams(location.search).get("ruleset") ?? preference("ruleset"),
);
/** @type {import("@yachtclub/types").Refusal | undefined} */
let refusal;
/** @type {Record<string, number> | undefined} */
let waiting;
let offerIsReady = false;
let offered = false;

/** @returns {import("../../ui/waiting-panel.js").Panel | null} */
function outcome() {
  const match = liveMatch();
  if (isLeavingForMatch()) {
    return { state: "found", picture: "check", heading: SEARCH.found, text: SEARCH.opening };
  }
  if (match) return inMatchPanel(match, isUnstarted());
  if (socketState() === "ended") return signedOutPanel(SEARCH.failed);
  if (isBlocked()) {
    const text = NOTICES.blocked + SEARCH.blockedHelp;
    return {
      state: "blocked",
      picture: "warning",
      heading: SEARCH.blocked,
      text,
      actions: [homeLink()],
    };
  }
  if (currentSearch()) return null;
  const actions = [button(SEARCH.again, () => startSearch(ruleset.id), "primary"), homeLink()];
  if (!refusal) {
    const words = { heading: SEARCH.stopped, text: SEARCH.stoppedText };
    return { state: "stopped", picture: "search", ...words, actions };
  }
  const heading = refusal.code === "queue_wait" ? SEARCH.mustWait : SEARCH.failed;
  return { state: refusal.code, picture: "clock", heading, text: refusal.message, actions };
}

function renderWait() {
  const search = currentSearch();
  if (!search) return;
  const seconds = Math.max(0, Math.floor((Date.now() - search.since) / 1000));
  setText(find("#elapsed"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  const terms = search.crowded ? SEARCH.crowdedText : SEARCH.terms(rulesetOf(search.ruleset).name);
  setText(find("#terms"), socketState() === "closed" ? COMMON.reconnecting : terms);
  setAttributes(find("#waiting"), { "data-queued": search.queued && socketState() === "open" });
  const heading = search.crowded ? SEARCH.crowded : SEARCH.searching;
  setText(find("#waiting h1"), search.cancelling ? SEARCH.cancelling : heading);
  setAttributes(find("#cancel"), { disabled: search.cancelling });
  const alone = offerIsReady && !search.crowded && waiting?.[search.ruleset] === 0;
  find("#nobody").hidden = !alone;
  offered ||= alone || seconds >= OFFER_AFTER_S;
  find("#offer").hidden = !offered || Boolean(search.cancelling);
  const other = waiting && busiest({ ...waiting, [search.ruleset]: 0 });
  find("#elsewhere").hidden = !other;
  if (!other) return;
  setText(find("#elsewhere"), other.text);
  setAttributes(find("#elsewhere"), { href: other.href });
}

function render() {
  showPanel(outcome());
  renderWait();
}

/** @param {Omit<import("@yachtclub/types").NewGame, "ruleset">} settings */
async function playMeanwhile(settings) {
  // A carried search means that an earlier tap is already opening another page.
  if (currentSearch()?.carried) return;
  const reply = await request("POST /api/games", { body: { ruleset: ruleset.id, ...settings } });
  if (!currentSearch()) return;
  carrySearch();
  openGame(reply, { replace: true });
}

/** Without a record to offer, the CPU stays the main offer. */
async function offerRecord() {
  const query = { ruleset: ruleset.id };
  const reply = await request("GET /api/lobby/record", { query, retry: false }).catch(() => null);
  offerIsReady = true;
  if (!reply?.record) return;
  const { game, name, score } = reply.record;
  const play = find("#play-record");
  fill(play, el("span", {}, SEARCH.playRecord, el("small", {}, SEARCH.record(name, score))));
  play.onclick = oneAtATime(() => playMeanwhile({ mode: "solo", rival: game, ranked: false }));
  play.hidden = false;
  find("#play-cpu").classList.remove("primary");
}

find("#cancel").onclick = cancelSearch;
find("#offer a").onclick = carrySearch;
find("#play-cpu").onclick = oneAtATime(() => playMeanwhile({ mode: "cpu" }));
onSearch((reason) => {
  // `in_match` is shown from the live match instead, so that its panel goes when the match ends.
  refusal = reason?.code === "in_match" ? undefined : reason;
  if (currentSearch()?.crowded) waiting = undefined;
  render();
});
onLiveMatch(render);
onState(render);
guardArrivals(find("#offer"));
offerRecord();
watchLobby(
  (counts) => {
    waiting = counts;
  },
  () => !currentSearch()?.crowded,
);
setInterval(renderWait, TICK_MS);
startSearch(ruleset.id);
