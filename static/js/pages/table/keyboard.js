/** Space rolls, 1 to 5 keep, the arrows walk the empty cells, and Enter scores. */

import { find } from "../../ui/dom.js";

/** @import {Table} from "./table.js" */

const DIE_KEY = /^(?:Digit|Numpad)([1-5])$/;
/** Space belongs to these when Tab has led to them, but not when a click left the focus there. */
const OTHER_CONTROLS = "a, input, button:not(#roll, [data-die], [data-category], [data-help])";

const openCells = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-category]:enabled")]);

/**
 * Up and down follow the sheet's order. Left and right cross to the nearest cell of the other block.
 * @param {string} key
 * @param {HTMLElement | undefined} from
 */
function cellTowards(key, from) {
  const cells = openCells();
  if (!from) return cells.find((cell) => cell.dataset.state === "highest") ?? cells[0];
  if (key === "ArrowUp") return cells.at(cells.indexOf(from) - 1);
  if (key === "ArrowDown") return cells[(cells.indexOf(from) + 1) % cells.length];
  const distance = (/** @type {HTMLElement} */ cell) =>
    Math.abs(cell.getBoundingClientRect().top - from.getBoundingClientRect().top);
  return cells
    .filter((cell) => cell.closest("table") !== from.closest("table"))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Table} table */
export function addKeyboard(table) {
  const { signal } = table;
  const rollButton = find("#roll");
  let usingKeys = false;
  let tabbed = false;
  let asked = table.selected;

  /** @param {KeyboardEvent} event */
  const isForTable = (event) =>
    !(event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) &&
    table.shown.status === "playing";
  /** @param {KeyboardEvent} event */
  const isRollKey = (event) =>
    event.code === "Space" &&
    !document.activeElement?.matches(tabbed ? OTHER_CONTROLS : "[data-confirm]");
  const currentCell = () =>
    openCells().find(
      (cell) => cell === document.activeElement || cell.dataset.category === table.selected,
    );

  addEventListener(
    "keydown",
    (event) => {
      usingKeys = true;
      // A dialog gives the focus back to its opener, which Space must not press again.
      tabbed = (tabbed || event.key === "Tab") && !document.querySelector("dialog[open]");
      if (!isForTable(event)) return;
      const die = DIE_KEY.exec(event.code);
      if (event.repeat && !event.key.startsWith("Arrow")) {
        // A key held down must not roll three times, or answer the question that it raised.
        if (event.code === "Space" || event.key === "Enter") event.preventDefault();
      } else if (isRollKey(event)) {
        event.preventDefault();
        table.roll();
      } else if (die) {
        table.toggle(Number(die[1]) - 1);
      } else if (event.key.startsWith("Arrow") || event.key === "Escape") {
        event.preventDefault();
        const cell = event.key === "Escape" ? currentCell() : cellTowards(event.key, currentCell());
        table.select(null);
        cell?.focus();
      }
    },
    { signal },
  );
  // Firefox presses the focused button when Space comes up, whatever happened when it went down.
  addEventListener(
    "keyup",
    (event) => isForTable(event) && isRollKey(event) && event.preventDefault(),
    { signal },
  );
  addEventListener(
    "pointerdown",
    () => {
      usingKeys = tabbed = false;
    },
    { signal },
  );

  table.on("render", () => {
    const focusLost = document.activeElement?.matches("body, :disabled");
    if (table.selected && table.selected !== asked) {
      /** @type {HTMLElement | null} */ (document.querySelector("[data-confirm]"))?.focus();
    } else if (usingKeys && focusLost && table.canAct) {
      // With no roll left, the first arrow still starts from the highest cell.
      (table.canRoll ? rollButton : find("#sheet")).focus();
    }
    asked = table.selected;
  });
}
