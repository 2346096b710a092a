/**
 * A practice game's hint. It is one sentence in the status line, so that the dice and the sheet stay
 * in view. なぜ？ opens its reason and the best moves' figures in the tray's place.
 */

import { optionList } from "../../coach/options.js";
import { whyView } from "../../coach/why.js";
import { request } from "../../core/api.js";
import { categoryName } from "../../core/boot.js";
import { HINT, WHY } from "../../strings/coach.js";
import { COMMON } from "../../strings/common.js";
import { TABLE } from "../../strings/table.js";
import { el, find, setAttributes, setText } from "../../ui/dom.js";
import { flatDice } from "../../ui/icons.js";
import { guard } from "../../ui/tap-guard.js";

/** @import {Option} from "@yachtclub/types" */
/** @import {Table} from "./table.js" */
/** @import {Message, Status} from "./status.js" */

const OPTIONS_SHOWN = 3;

/** @type {(option: Option, table: Table) => Message} */
function sentence(option, { shown: { dice }, ruleset }) {
  const { action, points = 0 } = option;
  if (action.type === "score")
    return { text: HINT.score(categoryName(ruleset, action.category), points) };
  if (!dice || !action.held.length) return { text: HINT.rerollAll };
  const kept = action.held.map((slot) => dice[slot]).sort();
  return { text: COMMON.faces(kept) + HINT.keep, draw: () => [flatDice(kept), HINT.keep] };
}

/**
 * The move that the player is about to make, if they have begun one.
 * @type {(table: Table) => import("@yachtclub/types").Action | null}
 */
function intended({ selected, held, shown }) {
  if (selected) return { type: "score", category: selected };
  const hasBegun = String(held) !== String(shown.held) && held.length !== shown.dice?.length;
  return hasBegun && shown.rolls_left > 0 ? { type: "roll", held } : null;
}

export class Hint {
  #table;
  #status;
  /** The best moves, while the position that they are for is on the table. @type {Option[]} */
  #options = [];
  /** @type {import("@yachtclub/types").Why | null | undefined} */
  #why;
  /** @type {HTMLElement | null} */
  #details = null;
  #toggle = el("button", {
    type: "button",
    class: "button",
    onclick: () => this.#showDetails(!this.#details),
  });

  /**
   * @param {Table} table
   * @param {Status} status
   */
  constructor(table, status) {
    this.#table = table;
    this.#status = status;
    status.add("flash", () => this.#message(), { spoken: true });
    table.on("update", () => this.#show([]));
    table.on("render", () => {
      if (this.#details && (table.sending || table.selected)) this.#showDetails(false);
    });
    addEventListener(
      "keydown",
      ({ key }) => {
        if (key === "Escape" && this.#details) this.#showDetails(false);
      },
      { signal: table.signal },
    );
  }

  get isShown() {
    return this.#options.length > 0;
  }

  /** Asking again opens the figures. */
  async ask() {
    if (this.isShown) return this.#showDetails(true);
    const view = this.#table.shown;
    const { ruleset, players, turn, dice, rolls_left } = view;
    const played = intended(this.#table);
    const body = { ruleset, sheet: players[turn].sheet, dice, rolls_left, explain: 1, played };
    const { options, why, tempting } = await request("POST /api/analysis", { body, retry: true });
    if (this.#table.view !== view || this.#table.sending || this.#table.signal.aborted) return;
    this.#status.endFlash();
    this.#why = why ?? tempting?.why;
    this.#show(options.slice(0, OPTIONS_SHOWN));
    this.#table.select(null);
  }

  /** @returns {Message | null} */
  #message() {
    if (!this.isShown || this.#table.sending) return null;
    const advice = sentence(this.#options[0], this.#table);
    return { ...advice, tone: "hint", control: () => this.#toggle };
  }

  /** @param {Option[]} options */
  #show(options) {
    this.#options = options;
    this.#showDetails(false);
    const action = options[0]?.action;
    const hinted = action?.type === "score" && action.category;
    for (const row of document.querySelectorAll("[data-row]"))
      setAttributes(row, { "data-hinted": row.getAttribute("data-row") === hinted });
  }

  /** @param {boolean} open */
  #showDetails(open) {
    if (this.#details) guard(find("#bar"));
    this.#details?.remove();
    this.#details = open ? this.#drawDetails() : null;
    find("#tray").inert = find("#bar").inert = open;
    setText(this.#toggle, open ? COMMON.close : WHY.ask);
    setAttributes(this.#toggle, { "aria-expanded": open });
    if (!this.#details) return;
    find("#status-row").after(this.#details);
    guard(this.#details);
  }

  #drawDetails() {
    const table = this.#table;
    const dice = table.shown.dice ?? [];
    const why = whyView(this.#why, table.ruleset);
    const take = (/** @type {Option} */ { action }) => {
      this.#showDetails(false);
      if (action.type === "roll") table.keep(action.held);
      else table.select(action.category);
    };
    return el(
      "section",
      { class: "hint-details", "aria-label": HINT.name },
      el("p", { class: "hint-dice" }, flatDice(dice), TABLE.rollsLeft(table.shown.rolls_left)),
      optionList(this.#options, dice, table.ruleset, take, (_, rank) => !rank && why),
      el("p", { class: "small muted" }, HINT.aboutFigures),
    );
  }
}
