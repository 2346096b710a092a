/** The coach's advice on the real dice that are on the table. */

import { optionList } from "../../../coach/options.js";
import { whyView } from "../../../coach/why.js";
import { isUnreachable, messageOf, request, SILENCE_MS } from "../../../core/api.js";
import { PAD } from "../../../strings/device.js";
import { TABLE } from "../../../strings/table.js";
import { el, fill } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/overlays.js";

/** @import {Option} from "@yachtclub/types" */

const OPTIONS_SHOWN = 3;
const ROLLS_LEFT = [2, 1, 0];

/** The last advice that was taken. The next question of that turn has one roll fewer. */
let taken = { turn: "", rollsLeft: 0 };

/**
 * @param {import("../table.js").Table} table
 * @param {(faces: number[]) => void} keep
 */
export function askCoach(table, keep) {
  const { id, ruleset, players, turn, round } = table.view;
  const dice = table.view.dice ?? [];
  const thisTurn = `${id} ${round} ${turn}`;
  let rollsLeft = taken.turn === thisTurn ? taken.rollsLeft - 1 : ROLLS_LEFT[0];
  const answer = el("div", { class: "stack", "aria-live": "polite" });

  /** @param {Option} option */
  function take({ action }) {
    dialog.close();
    if (action.type === "score") return table.select(action.category);
    taken = { turn: thisTurn, rollsLeft };
    keep(action.held.map((slot) => dice[slot]));
  }

  /** @param {number} asked */
  async function ask(asked) {
    rollsLeft = asked;
    const show = (/** @type {(HTMLElement | false)[]} */ ...parts) =>
      asked === rollsLeft && fill(answer, parts);
    const tell = (/** @type {string} */ text) => show(el("p", { class: "notice" }, text));
    show(el("p", { class: "centred" }, el("span", { class: "spinner" })));
    const silence = setTimeout(() => tell(PAD.coachNeedsNetwork), SILENCE_MS);
    const { sheet } = players[turn];
    const body = { ruleset, sheet, dice, rolls_left: asked, explain: 1 };
    try {
      const { options, tempting } = await request("POST /api/analysis", { body });
      const why = whyView(tempting?.why, table.ruleset);
      show(
        optionList(
          options.slice(0, OPTIONS_SHOWN),
          dice,
          table.ruleset,
          take,
          (_, rank) => !rank && why,
        ),
        asked > 0 && el("p", { class: "small muted" }, PAD.coachHelp),
      );
    } catch (error) {
      tell(isUnreachable(error) ? PAD.coachNeedsNetwork : messageOf(error));
    } finally {
      clearTimeout(silence);
    }
  }

  const choices = ROLLS_LEFT.map((count) => {
    const radio = { type: "radio", name: "rolls", checked: count === rollsLeft };
    const input = el("input", { ...radio, onchange: () => ask(count) });
    return el("label", {}, input, TABLE.rollsLeft(count));
  });
  const dialog = openDialog(
    PAD.coachTitle,
    el("fieldset", { class: "segmented", "aria-label": PAD.rollsLeft }, choices),
    answer,
  );
  dialog.classList.add("at-top");
  ask(rollsLeft);
}
