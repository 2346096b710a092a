/** The page that waits for a random opponent. */

import { post } from "../lib/api.js";
import { rulesetOf } from "../lib/boot.js";
import { find, setAttributes, setText } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { openGame } from "../lib/games.js";
import { preference } from "../lib/preferences.js";
import { onState, socketState } from "../lib/socket.js";
import { COMMON } from "../strings/common.js";
import { SEARCH } from "../strings/online.js";
import { isLeavingForMatch, liveMatch, onLiveMatch } from "./live-match.js";
import { homeLink, inMatchPanel, showPanel, signedOutPanel } from "./panel.js";
import { button } from "./parts.js";
import { cancelSearch, carrySearch, currentSearch, onSearch, startSearch } from "./search.js";

const OFFER_CPU_AFTER_S = 20;
const TICK_MS = 250;

const ruleset = rulesetOf(
  new URLSearchParams(location.search).get("ruleset") ?? preference("ruleset"),
);
/** @type {import("./search.js").Refusal | undefined} */
let refusal;

/** @returns {import("./panel.js").Panel | null} */
function outcome() {
  const match = liveMatch();
  if (isLeavingForMatch()) {
    return { state: "found", picture: "check", heading: SEARCH.found, text: SEARCH.opening };
  }
  if (match) return inMatchPanel(match);
  if (socketState() === "ended") return signedOutPanel(SEARCH.failed);
  if (currentSearch()) return null;
  const ways = [button(SEARCH.again, () => startSearch(ruleset.id), "primary"), homeLink()];
  if (!refusal) {
    const words = { heading: SEARCH.stopped, text: SEARCH.stoppedText };
    return { state: "stopped", picture: "search", ...words, ways };
  }
  const heading = refusal.code === "queue_wait" ? SEARCH.mustWait : SEARCH.failed;
  return { state: refusal.code, picture: "clock", heading, text: refusal.message, ways };
}

function renderWait() {
  const search = currentSearch();
  if (!search) return;
  const seconds = Math.max(0, Math.floor((Date.now() - search.since) / 1000));
  setText(find("#elapsed"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  const terms = SEARCH.terms(rulesetOf(search.ruleset).name);
  setText(find("#terms"), socketState() === "closed" ? COMMON.reconnecting : terms);
  setAttributes(find("#waiting"), { "data-queued": search.queued && socketState() === "open" });
  find("#offer").hidden = seconds < OFFER_CPU_AFTER_S;
}

function render() {
  showPanel(outcome());
  renderWait();
}

async function playCpuMeanwhile() {
  // The game of the first tap is already opening.
  if (currentSearch()?.carried) return;
  const reply = await post("/api/games", { ruleset: ruleset.id, mode: "cpu" });
  if (!currentSearch()) return;
  carrySearch();
  openGame(reply, { replace: true });
}

find("#cancel").onclick = cancelSearch;
find("#play-cpu").onclick = oneAtATime(playCpuMeanwhile);
onSearch((reason) => {
  // A live match has its own panel, which must not outlast it.
  refusal = reason?.code === "in_match" ? undefined : reason;
  render();
});
onLiveMatch(render);
onState(render);
setInterval(renderWait, TICK_MS);
startSearch(ruleset.id);
