/**
 * The data that the server embeds in every page: the signed-in player and the rulesets. The page that
 * the service worker shows in a page's place is `offline`, and names no player and no time.
 */

/** @import {Me, Ruleset} from "@yachtclub/types" */

/**
 * @type {{
 *   build: string, now: number, user: Me | null, session: string, blocked: string[],
 *   sign_in: "google" | "demo" | null, nicknames: boolean, in_line: boolean,
 *   rulesets: Ruleset[], offline: boolean,
 * }}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

/** Where a limited account can attach Google. */
export const ATTACH_PATH = "/account#google";

/**
 * The ruleset with this id, or else the first.
 * @param {string | null | undefined} id
 */
export function rulesetOf(id) {
  return boot.rulesets.find((ruleset) => ruleset.id === id) ?? boot.rulesets[0];
}

/**
 * @param {Ruleset} ruleset
 * @param {string} id
 */
export function categoryName(ruleset, id) {
  return ruleset.categories.find((category) => category.id === id)?.name ?? id;
}

/** Back or Forward may have taken this page, with all that it embeds, from the browser's cache. */
export const isFromHistory = () =>
  performance.getEntriesByType("navigation")[0]?.toJSON().type === "back_forward";
