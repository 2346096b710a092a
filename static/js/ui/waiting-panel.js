/** The card that says how a wait ended, on the pages that wait for an opponent or a room's host. */

import { gamePath } from "../core/games.js";
import { isBanned } from "../core/socket.js";
import { LINKS, NOTICES } from "../strings/session.js";
import { withNames } from "../ui/names.js";
import { el, find } from "./dom.js";
import { icon } from "./icons.js";
import { link, redraw, signInLink } from "./widgets.js";

/**
 * @typedef {object} Panel
 * @property {string} state
 * @property {string} picture An icon's name.
 * @property {string} heading
 * @property {string} [text]
 * @property {HTMLElement[]} [actions]
 */

export const homeLink = () => link(LINKS.home, "/", "quiet");

/**
 * Shows an outcome in the wait's place, or with null the wait again.
 * @param {Panel | null} panel
 */
export function showPanel(panel) {
  const [waiting, outcome] = [find("#waiting"), find("#outcome")];
  const hadFocus = waiting.contains(document.activeElement);
  waiting.hidden = Boolean(panel);
  outcome.hidden = !panel;
  outcome.dataset.state = panel?.state ?? "";
  if (!panel) return;
  const { picture, heading, text, actions = [] } = panel;
  redraw(outcome, [heading, text], () => [
    el("span", { class: "emblem" }, icon(picture)),
    el("h1", {}, withNames(heading)),
    text && el("p", { class: "muted" }, withNames(text)),
    ...actions,
  ]);
  if (hadFocus) outcome.focus();
}

/**
 * @param {string} id
 * @param {boolean} unstarted
 * @returns {Panel}
 */
export const inMatchPanel = (id, unstarted) => ({
  state: "in_match",
  picture: "die",
  heading: unstarted ? NOTICES.unstarted : NOTICES.inMatch,
  text: NOTICES.inMatchText,
  actions: [link(LINKS.backToMatch, gamePath(id), "primary"), homeLink()],
});

/**
 * @param {string} heading
 * @returns {Panel}
 */
export const signedOutPanel = (heading) => ({
  state: "signed_out",
  picture: "lock",
  heading,
  text: isBanned() ? NOTICES.banned : NOTICES.signedOut,
  actions: isBanned() ? [homeLink()] : [signInLink(), homeLink()],
});
