/** The markup of a tournament's page: what it has in every phase, around what each phase adds. */

import { boot, rulesetOf } from "../../core/boot.js";
import { isBanned, socketState } from "../../core/socket.js";
import { COMMON } from "../../strings/common.js";
import { NOTICES } from "../../strings/session.js";
import { TOURNAMENT } from "../../strings/tournaments.js";
import { isHost, titleOf } from "../../tournaments/item.js";
import { el } from "../../ui/dom.js";
import { postOnce } from "../../ui/forms.js";
import { built, html, linkTo, only, sentenceOf } from "../../ui/markup.js";
import { playerName } from "../../ui/people.js";
import { copyText } from "../../ui/share.js";
import { calledOffParts, finaleParts } from "./finale.js";
import { hostingButtons } from "./hosting.js";
import { waitingParts } from "./waiting.js";
import { watchingParts } from "./watching.js";

/** @import {Followed} from "../../tournaments/following.js" */
/**
 * @typedef {ReturnType<typeof import("./commands.js").commandsFor> & {
 *   invitation: HTMLElement | null,
 *   pushOffer: HTMLElement | null,
 *   list: "standings" | "overall",
 *   show: (list: "standings" | "overall") => void,
 * }} Controls
 */
/**
 * What a phase puts in the banner, below it, and in the other column.
 * @typedef {(followed: Followed, controls: Controls) => {lead: unknown, below?: unknown, side?: unknown}} Parts
 */

/** A visitor's ways in. It is made once, so that no board takes away what they have typed. */
export function invitation() {
  const template = document.querySelector("template#invitation-card");
  if (!(template instanceof HTMLTemplateElement)) return null;
  const content = document.importNode(template.content, true);
  const card = el("section", { class: "card stack", id: "invitation" }, content);
  for (const form of card.querySelectorAll("form")) postOnce(form);
  const copy = card.querySelector("[data-copy]");
  copy?.addEventListener("click", () => copyText(copy.getAttribute("data-copy") ?? ""));
  return card;
}

export const loadingView = () =>
  html`<p class="empty"><span class="spinner"></span> ${TOURNAMENT.loading}</p>`;

export const unknownView = () =>
  html`<div class="card empty stack" role="alert">
    <h1 tabindex="-1">${TOURNAMENT.unknownTitle}</h1>
    <p>${TOURNAMENT.unknown}</p>
    <p>${linkTo(TOURNAMENT.home, "/", "primary")}</p>
  </div>`;

/** It floats, so that it moves no control. @param {Followed} followed */
function connectionNotice({ board }) {
  const state = socketState();
  let text = state === "closed" && board.status !== "finished" ? COMMON.reconnecting : "";
  if (state === "ended" && boot.user) text = isBanned() ? NOTICES.banned : NOTICES.signedOut;
  return only(text, html`<p class="connection" role="status">${text}</p>`);
}

/** @param {Followed["board"]} board */
function partsFor({ status, called_off: calledOff }) {
  if (status === "finished") return calledOff ? calledOffParts : finaleParts;
  return status === "waiting" ? waitingParts : watchingParts;
}

/** @type {(followed: Followed, controls: Controls) => unknown} */
export function tournamentView(followed, controls) {
  const { board } = followed;
  const { host } = board;
  const { lead, below, side } = partsFor(board)(followed, controls);
  const mayHost = board.status === "finished" && !isHost(board) && (boot.user || boot.sign_in);
  return html`<div class="two-columns">
      <div class="stack">
        <section class="banner">
          <div>
            <h1 tabindex="-1">${sentenceOf(titleOf(board))}</h1>
            <p class="cluster small">
              <span>${TOURNAMENT.terms(rulesetOf(board.ruleset).name, board.round_ms)}</span>
              ${only(host && board.title, html`<span class="host">${TOURNAMENT.hostedBy}${host && built(host, () => playerName(host))}</span>`)}
            </p>
          </div>
          ${lead}
        </section>
        ${below}
        ${only(isHost(board), hostingButtons(board, controls))}
      </div>
      <div class="stack">
        ${side}
        ${only(mayHost, linkTo(TOURNAMENT.makeOwn, "/tournaments", "quiet"))}
      </div>
    </div>
    ${connectionNotice(followed)}`;
}
