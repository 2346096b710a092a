/** The card that a tap on a player's name opens. It is loaded by the first such tap. */

import { ApiError, request } from "../core/api.js";
import { boot } from "../core/boot.js";
import { rememberedRuleset } from "../core/preferences.js";
import { befriend, refreshFriends, unblock, unfriend } from "../session/friends.js";
import { CARD } from "../strings/card.js";
import { el, fill, setText } from "../ui/dom.js";
import { oneAtATime } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { nameText } from "../ui/names.js";
import { openDialog } from "../ui/overlays.js";
import { playerMark } from "../ui/people.js";
import { failure, signInLink } from "../ui/widgets.js";
import { askToBlock } from "./blocking.js";
import { figures } from "./figures.js";
import { openReport } from "./report.js";
import { latestGames, waysToPlay } from "./rivalry.js";

/** @typedef {import("@yachtclub/types").Reply<"GET /api/players/{user_id}">} Card */
/** @typedef {(label: import("../ui/dom.js").Child[], run: () => unknown, look?: string) => HTMLElement} Action */

const STYLES = new URL("../../css/components/player-card.css", import.meta.url).pathname;

const styled = new Promise((done) => {
  document.head.append(
    el("link", { rel: "stylesheet", href: STYLES, onload: done, onerror: done }),
  );
});

/** @param {Card} card */
async function ask({ id }) {
  await request("PUT /api/friend-requests/{other_id}", { path: { other_id: id }, retry: true });
  await refreshFriends();
}

/** @type {(card: Card, action: Action) => HTMLElement | false} */
function friendshipButton(card, action) {
  const { id, relationship } = card;
  if (relationship === "none") return action([icon("plus"), CARD.ask], () => ask(card), "primary");
  if (relationship === "incoming")
    return action([icon("check"), CARD.accept], () => befriend({ user: id }), "primary");
  return relationship === "outgoing" && action([CARD.cancel], () => unfriend(card));
}

/** @type {(card: Card, action: Action, reported: () => void) => import("../ui/dom.js").Child[]} */
function actions(card, action, reported) {
  const { relationship } = card;
  if (relationship === "self")
    return [el("p", { class: "small muted" }, boot.user?.limited ? CARD.ownLimited : CARD.own)];
  if (relationship === null)
    return boot.sign_in ? [el("p", { class: "small muted" }, CARD.guest), signInLink()] : [];
  return [
    friendshipButton(card, action),
    el(
      "div",
      { class: "card-cautions" },
      relationship === "blocked"
        ? action([CARD.unblock], () => unblock(card))
        : action([icon("block"), CARD.block], () => askToBlock(card, relationship === "friend")),
      action([icon("flag"), CARD.report], () => openReport(card, reported)),
    ),
  ];
}

/** @type {(card: Card, mark: Node) => HTMLElement} */
function heading({ name, relationship }, mark) {
  const label = relationship && CARD.relationships[relationship];
  const look = relationship === "friend" ? "badge good" : "badge";
  return el(
    "div",
    { class: "card-heading" },
    mark,
    el("p", {}, el("b", {}, nameText(name)), label && el("span", { class: look }, label)),
  );
}

/** @param {HTMLElement} opener Has the attributes of `opensCard`. */
export async function openCard(opener) {
  await styled;
  // Both taps of a double tap may have waited for this module.
  if (document.querySelector(".player-card")) return;
  const { player: id = "", playerRuleset = rememberedRuleset().id } = opener.dataset;
  // At a table, a flag may have given way to another player's.
  const mark = opener.querySelector(".player-mark")?.cloneNode(true) ?? playerMark({ id });
  const content = el(
    "div",
    { class: "player-card stack", tabindex: -1 },
    el("span", { class: "spinner" }),
  );
  const news = el("p", { class: "card-news", role: "status" });
  const problem = el("p", { class: "form-error", role: "alert" });
  const dialog = openDialog(CARD.title, content, news, problem);
  dialog.classList.add("at-top", "card-dialog");
  let shown = "";

  const act = oneAtATime(
    async (/** @type {() => unknown} */ run) => {
      setText(problem, "");
      await run();
      if (dialog.open) await load();
    },
    (message) => setText(problem, message),
  );
  /** @type {Action} */
  const action = (label, run, look = "") =>
    el("button", { type: "button", class: `button ${look}`, onclick: () => act(run) }, label);

  /** @param {Card} card */
  function show(card) {
    if (JSON.stringify(card) === shown) return;
    const hadFocus = content.contains(document.activeElement);
    shown = JSON.stringify(card);
    const reported = () => setText(news, CARD.reported);
    fill(
      content,
      heading(card, mark),
      figures(card, playerRuleset),
      waysToPlay(card, playerRuleset, action),
      latestGames(card),
      actions(card, action, reported),
    );
    dialog.setAttribute("aria-label", card.name);
    if (hadFocus) content.focus();
  }

  async function load() {
    try {
      show(await request("GET /api/players/{user_id}", { path: { user_id: id } }));
    } catch (error) {
      const gone = error instanceof ApiError && error.status === 404;
      shown = "";
      fill(content, gone ? el("p", { class: "empty" }, CARD.gone) : failure(error, load));
    }
  }
  await load();
}
