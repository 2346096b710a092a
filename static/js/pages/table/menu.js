/** The menu, with the settings, and help on the categories without leaving the game. */

import { preference, setPreference } from "../../core/preferences.js";
import { BOARD } from "../../strings/board.js";
import { MENU } from "../../strings/table.js";
import { el } from "../../ui/dom.js";
import { flatDice, icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";

/** @import {Ruleset} from "@yachtclub/types" */

/** @param {Ruleset} ruleset */
function helpEntries({ categories, bonus_threshold: threshold, bonus_points: points }) {
  const bonus = {
    id: "bonus",
    name: BOARD.bonus,
    help: MENU.bonusHelp(threshold, points),
    example: null,
  };
  return [...categories, bonus];
}

/**
 * @param {Ruleset} ruleset
 * @param {string} id A category, or "bonus".
 */
export function openHelp(ruleset, id) {
  const entry = helpEntries(ruleset).find((each) => each.id === id);
  if (!entry) return;
  const example = entry.example && el("p", { class: "help-example" }, flatDice(entry.example));
  openDialog(entry.name, example, el("p", {}, entry.help));
}

/** @param {Ruleset} ruleset */
function openAllHelp(ruleset) {
  const entries = helpEntries(ruleset).map(({ name, help, example }) =>
    el(
      "li",
      {},
      el("h3", {}, name),
      example && flatDice(example),
      el("p", { class: "small muted" }, help),
    ),
  );
  openDialog(
    MENU.categories,
    el("ul", { class: "help-list" }, entries),
    el("a", { class: "button", href: `/rules/${ruleset.id}` }, MENU.rules),
  );
}

/** @param {"sound" | "fast" | "confirmScore" | "reactions"} name */
export function settingSwitch(name) {
  const input = el("input", { type: "checkbox", role: "switch", checked: preference(name) });
  input.onchange = () => setPreference(name, input.checked);
  return el("label", { class: "switch" }, el("span", {}, MENU[name]), input);
}

/** @param {import("./table.js").Table} table */
export function openMenu({ ruleset, view, menuItems }) {
  const showHelp = () => {
    dialog.close();
    openAllHelp(ruleset);
  };
  const dialog = openDialog(
    MENU.title,
    el(
      "div",
      {},
      settingSwitch("sound"),
      settingSwitch("fast"),
      settingSwitch("confirmScore"),
      view.match && settingSwitch("reactions"),
    ),
    menuItems.map((item) => item()),
    el("p", { class: "key-help small muted" }, MENU.keys),
    el(
      "div",
      { class: "dialog-actions" },
      el(
        "button",
        { type: "button", class: "button", onclick: showHelp },
        icon("book"),
        MENU.categories,
      ),
      el("a", { class: "button", href: "/" }, icon("home"), MENU.home),
    ),
  );
}
