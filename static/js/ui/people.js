/** A player's mark and name, wherever they are shown. A tap on an account's name opens its card. */

import { accountOf } from "../core/blocks.js";
import { el, svg } from "./dom.js";
import { flagOf } from "./flags.js";
import { nameText } from "./names.js";

/**
 * Anyone as a reply gives them: a seat, a rival or a row has `user`, and a friend has `id`.
 * @typedef {object} Someone
 * @property {string} name
 * @property {string | null} [user]
 * @property {string | null} [id]
 * @property {import("@yachtclub/types").Level | null} [cpu]
 */

const FACES = new URL("../../icons/faces.svg", import.meta.url).pathname;

/**
 * An account's flag, a CPU level's face, or a plain figure. CSS sizes it by `--mark`.
 * @param {Omit<Someone, "name">} who
 * @param {readonly Someone[]} [company] Everyone at the table, so that no two flags are alike.
 */
export function playerMark(who, company = []) {
  const account = accountOf(who);
  const look = { class: "player-mark", viewBox: "0 0 12 12", "aria-hidden": true };
  if (!account) {
    const face = who.cpu ?? "guest";
    return svg("svg", { ...look, "data-figure": face }, svg("use", { href: `${FACES}#${face}` }));
  }
  const others = company.flatMap((other) => accountOf(other) ?? []);
  const { path, field, charge } = flagOf(account, others);
  return svg(
    "svg",
    look,
    svg("path", { d: "M0 0h12v12H0z", fill: field }),
    svg("path", { d: path, fill: charge, "fill-rule": "evenodd" }),
  );
}

/**
 * The attributes that make any button open a player's card.
 * @param {Someone} who An account.
 * @param {string} [ruleset] The one whose figures the card shows first.
 */
export const opensCard = (who, ruleset) => ({
  type: "button",
  "aria-haspopup": "dialog",
  "data-player": accountOf(who),
  "data-player-ruleset": ruleset,
});

/**
 * The mark and the name. For an account it is a button, so it must not go inside a link.
 * @param {Someone} who
 * @param {{mark?: boolean, company?: readonly Someone[], ruleset?: string, label?: Node}} [options]
 *   `label` stands in for the name.
 */
export function playerName(who, { mark = true, company, ruleset, label } = {}) {
  const text = label ?? el("span", { class: "ellipsis" }, who.cpu ? who.name : nameText(who.name));
  const parts = [mark && playerMark(who, company), text];
  return accountOf(who)
    ? el("button", { class: "player-name", ...opensCard(who, ruleset) }, parts)
    : el("span", { class: "player-name" }, parts);
}
