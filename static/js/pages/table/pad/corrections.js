/** Correcting any earlier entry of a score pad: its faces, its cell, or both. */

import { SLOTS } from "../../../board/cube.js";
import { DicePad } from "../../../board/dice-pad.js";
import { categoryName } from "../../../core/boot.js";
import { previewsOf } from "../../../device/engine.js";
import { handsOf } from "../../../device/transport.js";
import { COMMON, shortName } from "../../../strings/common.js";
import { PAD } from "../../../strings/device.js";
import { el, fill } from "../../../ui/dom.js";
import { flatDice } from "../../../ui/icons.js";
import { withNames } from "../../../ui/names.js";
import { openDialog, toast } from "../../../ui/overlays.js";
import { button } from "../../../ui/widgets.js";

/** @import {GivenMove, ScoreMove} from "@yachtclub/types" */
/** @import {Table} from "../table.js" */

/** @typedef {(change: (moves: GivenMove[]) => GivenMove[]) => Promise<boolean>} Edit */
/** @typedef {ScoreMove & {index: number, dice: number[], label: string}} Entry `index` is its move's. */

/** Oldest first. @type {(table: Table) => Entry[]} */
export function entriesOf({ moves, view: { players } }) {
  return moves.flatMap((move, index) => {
    const roll = moves[index - 1];
    if (move.type !== "score" || roll?.type !== "roll") return [];
    const round = Math.floor(index / 2 / players.length) + 1;
    const name = players.length > 1 ? shortName(players[move.seat].name) : "";
    return { ...move, index, dice: roll.dice, label: PAD.turn(name, round) };
  });
}

/** @type {(table: Table, edit: Edit) => void} */
export function listEntries(table, edit) {
  const rows = entriesOf(table).map((entry) => {
    const choose = () => {
      dialog.close();
      correctEntry(table, entry, edit);
    };
    return el(
      "li",
      {},
      el(
        "button",
        { type: "button", class: "option", onclick: choose },
        el("small", {}, withNames(entry.label)),
        el("b", { class: "option-value" }, categoryName(table.ruleset, entry.category)),
        flatDice(entry.dice),
        el("b", { class: "option-value" }, COMMON.points(entry.points)),
      ),
    );
  });
  const dialog = openDialog(PAD.correct, el("ol", { class: "pad-entries" }, rows.reverse()));
}

/** @type {(table: Table, entry: Entry, edit: Edit) => Promise<void>} */
export async function correctEntry(table, { seat, category, index, dice, label }, edit) {
  const hands = await handsOf(table.ruleset.id);
  const sheet = { ...table.view.players[seat].sheet, [category]: null };
  const cells = el("div", { class: "correction-cells" });
  const open = new AbortController();
  const pad = new DicePad(show, { signal: open.signal });

  /** @type {(faces: number[], id: string, points: number) => Promise<void>} */
  async function save(faces, id, points) {
    dialog.close();
    const roll = /** @type {GivenMove} */ ({ type: "roll", held: [], dice: faces });
    if (await edit((moves) => moves.toSpliced(index - 1, 2, roll, { type: "score", category: id })))
      toast(PAD.corrected(categoryName(table.ruleset, id), points));
  }

  /** @param {number[]} faces */
  function show(faces) {
    const previews = faces.length === SLOTS.length ? previewsOf(sheet, faces, hands) : {};
    const choices = table.ruleset.categories
      .filter(({ id }) => sheet[id] === null)
      .map(({ id, name }) => {
        const points = el("span", {}, id in previews && COMMON.points(previews[id]));
        const choice = button([name, points], () => save(faces, id, previews[id]));
        choice.disabled = !(id in previews);
        choice.setAttribute("aria-current", String(id === category));
        return choice;
      });
    pad.render(faces);
    fill(cells, choices);
  }

  show(dice);
  const dialog = openDialog(
    PAD.correcting(label),
    el("p", { class: "small muted" }, PAD.howToCorrect),
    el("div", { class: "correction" }, pad.places, pad.keys),
    cells,
  );
  dialog.classList.add("at-top");
  dialog.addEventListener("close", () => open.abort());
  // Another tab has changed the sheet that these cells were drawn from.
  table.on("update", () => dialog.close());
}
