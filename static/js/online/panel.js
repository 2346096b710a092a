/** The card of a waiting page, `#waiting`, once the wait is over. */

import { el, find } from "../lib/dom.js";
import { gamePath } from "../lib/games.js";
import { icon } from "../lib/icons.js";
import { TROUBLE, WAYS } from "../strings/online.js";
import { link, redraw, signInLink } from "./parts.js";

/**
 * @typedef {object} Panel
 * @property {string} state
 * @property {string} picture An icon's name.
 * @property {string} heading
 * @property {string} [text]
 * @property {HTMLElement[]} [ways]
 */

export const homeLink = () => link(WAYS.home, "/", "quiet");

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
  const { picture, heading, text, ways = [] } = panel;
  redraw(outcome, [heading, text], () => [
    el("span", { class: "emblem" }, icon(picture)),
    el("h1", {}, heading),
    text && el("p", { class: "muted" }, text),
    ...ways,
  ]);
  if (hadFocus) outcome.focus();
}

/**
 * @param {string} id
 * @returns {Panel}
 */
export const inMatchPanel = (id) => ({
  state: "in_match",
  picture: "die",
  heading: TROUBLE.inMatch,
  text: TROUBLE.inMatchText,
  ways: [link(WAYS.backToMatch, gamePath(id), "primary"), homeLink()],
});

/**
 * @param {string} heading
 * @returns {Panel}
 */
export const signedOutPanel = (heading) => ({
  state: "signed_out",
  picture: "lock",
  heading,
  text: TROUBLE.signedOut,
  ways: [signInLink(), homeLink()],
});
