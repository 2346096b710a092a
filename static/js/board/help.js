/** Help on the categories, without leaving the sheet. A page that uses it links css/pages/table.css. */

import { BOARD, HELP } from "../strings/board.js";
import { el } from "../ui/dom.js";
import { flatDice } from "../ui/icons.js";
import { openDialog } from "../ui/overlays.js";

/** @import {Category, Ruleset} from "@yachtclub/types" */
/** @typedef {Pick<Category, "id" | "name" | "help"> & Partial<Category>} Entry */

/** @type {(ruleset: Ruleset) => Entry[]} */
const entriesOf = ({ categories, bonus_threshold: threshold, bonus_points: points }) => [
  ...categories,
  { id: "bonus", name: BOARD.bonus, help: HELP.bonus(threshold, points) },
];

/** @type {(text: string) => HTMLElement} */
const aside = (text) => el("p", { class: "small muted" }, text);

/**
 * @param {Ruleset} ruleset
 * @param {string} id A category, or "bonus".
 */
export function openHelp(ruleset, id) {
  const entry = entriesOf(ruleset).find((each) => each.id === id);
  if (!entry) return;
  const { name, other_name: otherName, help, example } = entry;
  openDialog(
    name,
    example && el("p", { class: "help-example" }, flatDice(example)),
    el("p", {}, help),
    otherName && aside(HELP.otherName(otherName, otherName === name)),
  );
}

/** @param {Ruleset} ruleset */
export function openAllHelp(ruleset) {
  const entries = entriesOf(ruleset).map(({ name, other_name: otherName, help, example }) =>
    el(
      "li",
      {},
      el("h3", {}, name),
      example && flatDice(example),
      aside(help),
      otherName && otherName !== name && aside(HELP.otherName(otherName, false)),
    ),
  );
  openDialog(
    HELP.categories,
    el("ul", { class: "help-list" }, entries),
    el("a", { class: "button", href: `/rules/${ruleset.id}` }, HELP.rules),
  );
}
