/** The menu, with the settings and the way to help. */

import { openAllHelp } from "../../board/help.js";
import { preference, setPreference } from "../../core/preferences.js";
import { HELP } from "../../strings/board.js";
import { MENU } from "../../strings/table.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";

/** @param {"sound" | "fast" | "confirmScore" | "reactions"} name */
export function settingSwitch(name) {
  const input = el("input", { type: "checkbox", role: "switch", checked: preference(name) });
  input.onchange = () => setPreference(name, input.checked);
  return el("label", { class: "switch" }, el("span", {}, MENU[name]), input);
}

/** @param {import("./table.js").Table} table */
export function openMenu({ ruleset, view, menuItems, isPad }) {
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
      !isPad && settingSwitch("fast"),
      settingSwitch("confirmScore"),
      view.match && settingSwitch("reactions"),
    ),
    menuItems.map((item) => item()),
    !isPad && el("p", { class: "key-help small muted" }, MENU.keys),
    el(
      "div",
      { class: "dialog-actions" },
      el(
        "button",
        { type: "button", class: "button", onclick: showHelp },
        icon("book"),
        HELP.categories,
      ),
      el("a", { class: "button", href: "/" }, icon("home"), MENU.home),
    ),
  );
}
