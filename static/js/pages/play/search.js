/** The screen at /match, where a player waits in the queue for a random opponent. */

import { request } from "../../core/api.js";
import { ATTACH_PATH, boot, rulesetOf } from "../../core/boot.js";
import { openGame } from "../../core/games.js";
import { isSearchAt } from "../../core/navigation.js";
import { preference } from "../../core/preferences.js";
import { isBlocked, onState, socketState } from "../../core/socket.js";
import { every } from "../../core/timers.js";
import { busiest, watchWaiting } from "../../core/waiting.js";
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
import { el, find } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { html, iconOf, only, render, sentenceOf } from "../../ui/markup.js";
import { toast } from "../../ui/overlays.js";
import { guardArrivals } from "../../ui/tap-guard.js";
import { setTitle } from "../../ui/title.js";
import { homeLink, inMatchPanel, showPanel, signedOutPanel } from "../../ui/waiting-panel.js";
import { button, link } from "../../ui/widgets.js";

/** @import {NewGame, Refusal, Reply} from "@yachtclub/types" */
/** @import {Search} from "../../session/queue.js" */
/**
 * @typedef {object} State
 * @property {Record<string, number>} waiting
 * @property {boolean} offering Games to play meanwhile are on show.
 * @property {Reply<"GET /api/lobby/record">["record"]} [rival] Undefined until it is known.
 * @property {Refusal} [refusal]
 */
/** @typedef {(terms: Omit<NewGame, "ruleset">) => void} Play */

/** Others are waiting, and may yet be paired with someone else. */
const OFFER_AFTER_S = 20;
const TICK_MS = 250;

/** @param {Search} search */
const secondsOf = ({ since }) => Math.max(0, Math.floor((Date.now() - since) / 1000));

/** @type {(search: Search, state: State) => boolean} */
const isAlone = ({ crowded, ruleset }, { waiting }) => !crowded && waiting[ruleset] === 0;

/**
 * How the search has ended, or null while it goes on.
 * @type {(ruleset: string, state: State) => import("../../ui/waiting-panel.js").Panel | null}
 */
function outcome(ruleset, { refusal }) {
  const match = liveMatch();
  if (isLeavingForMatch())
    return { state: "found", picture: "check", heading: SEARCH.found, text: SEARCH.opening };
  if (match) return inMatchPanel(match, isUnstarted());
  if (socketState() === "ended") return signedOutPanel(SEARCH.failed);
  if (isBlocked()) {
    const words = { heading: SEARCH.blocked, text: NOTICES.blocked + SEARCH.blockedHelp };
    return { state: "blocked", picture: "warning", ...words, actions: [homeLink()] };
  }
  if (currentSearch()) return null;
  const actions = [button(SEARCH.again, () => startSearch(ruleset), "primary"), homeLink()];
  if (!refusal) {
    const words = { heading: SEARCH.stopped, text: SEARCH.stoppedText };
    return { state: "stopped", picture: "search", ...words, actions };
  }
  const heading = refusal.code === "queue_wait" ? SEARCH.mustWait : SEARCH.failed;
  return { state: refusal.code, picture: "clock", heading, text: refusal.message, actions };
}

/** @returns {import("../../ui/waiting-panel.js").Panel} */
const limitedPanel = () => ({
  state: "google_required",
  picture: "globe",
  heading: SEARCH.limited,
  text: SEARCH.limitedText,
  actions: [
    link(SEARCH.attach, ATTACH_PATH, "primary"),
    link(SEARCH.withFriends, "/rooms"),
    homeLink(),
  ],
});

/** Without a rival to offer, the CPU is the main offer. @type {(search: Search, state: State, play: Play) => unknown} */
function offerView(search, state, play) {
  const { rival } = state;
  const playRival = () => play({ mode: "solo", rival: rival?.game, ranked: false });
  const [before, invite, after] = SEARCH.meanwhile;
  return html`
    <p id="nobody" ?hidden=${!isAlone(search, state)}>${SEARCH.nobody}</p>
    <button type="button" class="button primary" id="play-record" ?hidden=${!rival} @click=${playRival}>
      <span>${SEARCH.playRival}<small>${rival && sentenceOf(SEARCH.rival(rival.name, rival.score))}</small></span>
    </button>
    <button type="button" class="button ${rival ? "" : "primary"}" id="play-cpu" @click=${() => play({ mode: "cpu" })}>
      ${iconOf("cpu")}${SEARCH.playCpu}
    </button>
    <p class="small muted">${before}<a href="/rooms" @click=${carrySearch}>${invite}</a>${after}</p>`;
}

/** @type {(search: Search, state: State, play: Play) => unknown} */
function waitView(search, state, play) {
  const { cancelling, crowded, ruleset } = search;
  const seconds = secondsOf(search);
  const heading = crowded ? SEARCH.crowded : SEARCH.searching;
  const terms = crowded ? SEARCH.crowdedText : SEARCH.terms(rulesetOf(ruleset).name);
  const other = crowded ? null : busiest({ ...state.waiting, [ruleset]: 0 });
  return html`
    <div class="ripples" aria-hidden="true"><i></i><i></i><i></i><span class="face" data-face="1"></span></div>
    <div>
      <h1 tabindex="-1">${cancelling ? SEARCH.cancelling : heading}</h1>
      <p class="small muted" id="terms">${socketState() === "closed" ? COMMON.reconnecting : terms}</p>
    </div>
    <p class="elapsed" id="elapsed" role="timer" aria-live="off" aria-label=${SEARCH.elapsed}>
      ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}
    </p>
    <button type="button" class="button" id="cancel" ?disabled=${cancelling} @click=${cancelSearch}>${COMMON.cancel}</button>
    ${only(other, html`<a class="notice" id="elsewhere" href=${other?.href}>${other?.text}</a>`)}
    <div class="stack offer" id="offer" ?hidden=${!state.offering || cancelling}>${offerView(search, state, play)}</div>`;
}

/** @type {(ruleset: string) => Play} */
const playerOf = (ruleset) =>
  oneAtATime(async (terms) => {
    // A carried search means that an earlier tap is already opening another page.
    if (currentSearch()?.carried) return;
    const reply = await request("POST /api/games", { body: { ruleset, ...terms } });
    if (!currentSearch() || !isSearchAt()) return;
    carrySearch();
    openGame(reply, { replace: true });
  });

/** Only a search that was carried on purpose goes on out of sight. */
function leave() {
  const search = currentSearch();
  if (!search || search.carried || search.cancelling || isSearchAt()) return;
  cancelSearch();
  toast(SEARCH.lapsed);
}

/** @type {(screen: HTMLElement, signal: AbortSignal) => void} */
export function mountSearch(screen, signal) {
  const asked = new URLSearchParams(location.search).get("ruleset");
  const ruleset = rulesetOf(asked ?? preference("ruleset")).id;
  const play = playerOf(ruleset);
  /** @type {State} */
  const state = { waiting: {}, offering: false };
  const card = el("section", { class: "card panel", id: "waiting" });
  const ended = el("section", { class: "card panel", id: "outcome", tabindex: -1, hidden: true });
  screen.append(el("div", { class: "page narrow", "aria-live": "polite" }, card, ended));
  setTitle(`${SEARCH.title}｜${COMMON.site}`);
  if (boot.user?.limited) return showPanel(limitedPanel());

  const offer = async () => {
    state.rival = null;
    const input = { query: { ruleset }, retry: false };
    state.rival = (await request("GET /api/lobby/record", input).catch(() => null))?.record ?? null;
    state.offering = true;
    draw();
  };
  const draw = () => {
    if (signal.aborted) return;
    showPanel(outcome(ruleset, state));
    const search = currentSearch();
    if (!search) return;
    const isDue = isAlone(search, state) || secondsOf(search) >= OFFER_AFTER_S;
    if (isDue && state.rival === undefined) offer();
    card.toggleAttribute("data-queued", search.queued && socketState() === "open");
    render(waitView(search, state, play), card);
  };
  onSearch((refusal) => {
    // `in_match` is shown from the live match instead, so that its panel goes when the match ends.
    state.refusal = refusal?.code === "in_match" ? undefined : refusal;
    draw();
  }, signal);
  onLiveMatch(draw, signal);
  onState(draw, signal);
  every(draw, TICK_MS, signal);
  signal.addEventListener("abort", leave, { once: true });
  startSearch(ruleset);
  guardArrivals(find("#offer"));
  watchWaiting((waiting) => {
    state.waiting = waiting;
    draw();
  }, signal);
}
