/** The ranked moves for a position, or what is still needed to rank them. */

import { optionList } from "../../coach/options.js";
import { DICE_COUNT, positionPath } from "../../coach/position-link.js";
import { openWhy, whyButton, whyView } from "../../coach/why.js";
import { messageOf, request } from "../../core/api.js";
import { COMMON } from "../../strings/common.js";
import { POSITION } from "../../strings/position.js";
import { el, fill, find } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { copyLink } from "../../ui/share.js";
import { readCells, sumsOf } from "./cells.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {Option} from "@yachtclub/types" */
/** @import {Position} from "../../coach/position-link.js" */

const OPTIONS_SHOWN = 5;

/** @type {(label: Child[], onclick: () => unknown, kind?: string) => HTMLElement} */
const button = (label, onclick, kind = "") =>
  el("button", { type: "button", class: `button ${kind}`, onclick }, label);

/**
 * Why a position cannot be ranked yet; null when it can.
 * @param {Position} position
 */
function obstacle(position) {
  const { sheet, faults } = readCells(position);
  if (faults.length) return POSITION.fixCells(faults.map(({ category }) => category.name));
  if (Object.keys(sheet).length === position.ruleset.categories.length)
    return POSITION.fullSheet(sumsOf(position));
  const missing = DICE_COUNT - position.dice.length;
  return missing ? POSITION.needDice(missing) : null;
}

/**
 * @param {Position} position
 * @param {{explain: number, played?: Option["action"]}} asked
 */
function analyse(position, asked) {
  const { ruleset, dice, rollsLeft } = position;
  const { sheet } = readCells(position);
  const body = { ruleset: ruleset.id, sheet, dice, rolls_left: rollsLeft, ...asked };
  return request("POST /api/analysis", { body, retry: true });
}

/** @type {(position: Position, played: Option) => Promise<void>} */
async function explain(position, played) {
  const { options, why = null } = await analyse(position, { explain: 0, played: played.action });
  openWhy({ played, best: options[0], why }, position.dice, position.ruleset);
}

export class Answer {
  /** The position on show or on its way. A reply about any other is late, and is dropped. */
  #asked = "";
  #onPick;

  /** @param {(option: Option) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** @param {Position} position */
  async render(position) {
    const path = positionPath(position);
    if (path === this.#asked) return;
    this.#asked = path;
    const waitingFor = obstacle(position);
    if (waitingFor) return this.#show([waitingFor]);

    this.#show([el("span", { class: "spinner" }), " ", POSITION.thinking]);
    try {
      const analysis = await analyse(position, { explain: 1 });
      if (path === this.#asked) this.#showOptions(position, analysis, OPTIONS_SHOWN);
    } catch (error) {
      if (path !== this.#asked) return;
      const again = () => {
        this.#asked = "";
        this.render(position);
      };
      this.#show([messageOf(error)], [button([COMMON.retry], again, "primary")]);
    }
  }

  /**
   * @param {Position} position
   * @param {import("@yachtclub/types").Reply<"POST /api/analysis">} analysis
   * @param {number} count How many to show.
   */
  #showOptions(position, analysis, count) {
    const [{ options, tempting }, { dice, ruleset }] = [analysis, position];
    const list = optionList(options.slice(0, count), dice, ruleset, this.#onPick, (option, rank) =>
      rank
        ? option.mark !== "best" && whyButton(oneAtATime(() => explain(position, option)))
        : whyView(tempting?.why, ruleset),
    );
    const showAll = () => {
      this.#showOptions(position, analysis, options.length);
      find(`#options li:nth-child(${count + 1}) button`).focus();
    };
    const copy = () => copyLink(positionPath(position));
    this.#show(
      [POSITION.ranked],
      [
        list,
        options.length > count && button([POSITION.showAll(options.length)], showAll, "quiet"),
        button([icon("link"), POSITION.copyLink], copy),
      ],
    );
  }

  /**
   * @param {Child[]} status
   * @param {Child[]} [content]
   */
  #show(status, content = []) {
    fill(find("#answer-status"), status);
    fill(find("#options"), content);
  }
}
