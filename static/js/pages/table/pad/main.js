/** 得点表だけ使う: the table as a score pad for real dice. A turn is one roll, its last, and a score. */

import { SLOTS } from "../../../board/cube.js";
import { keepScreenAwake } from "../../../core/wake-lock.js";
import { DeviceTransport } from "../../../device/transport.js";
import { PAD } from "../../../strings/device.js";
import { el, find } from "../../../ui/dom.js";
import { oneAtATime } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { buttonFor, iconOf } from "../../../ui/markup.js";
import { toast } from "../../../ui/overlays.js";
import { GUARD_MS } from "../../../ui/tap-guard.js";
import { askCoach } from "./coach.js";
import { correctEntry, entriesOf, listEntries } from "./corrections.js";

export { Keypad } from "./keypad.js";

/** @import {Table} from "../table.js" */

/** @type {(picture: string, label: string, run: () => unknown) => HTMLButtonElement} */
const tool = (picture, label, run) =>
  el(
    "button",
    { type: "button", class: "tool pad-tool", "aria-haspopup": "dialog", onclick: oneAtATime(run) },
    icon(picture),
    label,
  );

/**
 * @param {Table} table
 * @param {import("./keypad.js").Keypad} keypad
 */
export function addPad(table, keypad) {
  const { transport } = table;
  if (!(transport instanceof DeviceTransport)) return;
  /** @type {import("./corrections.js").Edit} */
  const edit = (change) => table.request(() => transport.change(change));

  /** @param {number[]} faces */
  function enter(faces) {
    if (!table.canAct) return;
    const [hadFive, hasFive] = [Boolean(table.view.dice), faces.length === SLOTS.length];
    keypad.faces = hasFive ? [] : faces;
    table.selected = null;
    if (hasFive) edit((moves) => [...moves, { type: "roll", held: [], dice: faces }]);
    else if (hadFive) edit((moves) => moves.slice(0, -1));
    else table.render();
  }

  let scoredAt = -Infinity;
  const correct = tool("pencil", PAD.correct, () => listEntries(table, edit));
  const coach = tool("hint", PAD.coach, () =>
    table.view.dice ? askCoach(table, enter) : toast(PAD.coachNeedsDice),
  );
  const updateWakeLock = keepScreenAwake(() => !table.view.ended, table.signal);
  keypad.onChange = enter;
  find("#roll").hidden = true;
  find("#bar").append(correct, coach);
  table.resultTools = () =>
    buttonFor([iconOf("pencil"), PAD.correct], () => correct.click(), "quiet");
  find("#sheet").addEventListener("click", ({ target }) => {
    const box = target instanceof HTMLTableCellElement && target;
    const entry = entriesOf(table).find(
      ({ seat, category }) =>
        box && box.dataset.side === String(seat) && box.parentElement?.dataset.row === category,
    );
    // The second half of a double tap lands on the cell that the first has filled.
    if (entry && performance.now() - scoredAt > GUARD_MS) correctEntry(table, entry, edit);
  });
  table.on("move", ({ type }) => {
    keypad.faces = [];
    if (type === "score") scoredAt = performance.now();
  });
  table.on("render", () => {
    correct.disabled = !entriesOf(table).length;
    updateWakeLock();
  });
}
