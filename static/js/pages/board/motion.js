/** Slides the rows of a list from where they were to where a redraw has put them. */

/** The points are seen first, and then what they did to the order. */
const SLIDE = { delay: 350, duration: 900, easing: "cubic-bezier(0.6, 0, 0.2, 1)" };
const APPEAR = { delay: 600, duration: 500, easing: "ease-out" };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Offsets leave out a slide that is under way. @param {HTMLElement} within */
function placesOf(within) {
  const rows = /** @type {NodeListOf<HTMLElement>} */ (
    within.querySelectorAll("[data-slides] > *")
  );
  return new Map([...rows].map((row) => [row, [row.offsetLeft, row.offsetTop]]));
}

/**
 * @param {HTMLElement} within
 * @param {() => void} redraw It must keep each row's element.
 */
export function moveRows(within, redraw) {
  // A hidden tab finishes no animations, so they would pile up.
  if (reducedMotion.matches || document.hidden) return redraw();
  const before = placesOf(within);
  redraw();
  const after = placesOf(within);
  // A whole new list is there at once.
  if (after.size > 1 && ![...after.keys()].some((row) => before.has(row))) return;
  for (const [row, [x, y]] of after) {
    const [oldX, oldY] = before.get(row) ?? [];
    if (oldX === undefined) {
      row.animate({ opacity: [0, 1], scale: [0.8, 1] }, { ...APPEAR, fill: "backwards" });
    } else if (oldX !== x || oldY !== y) {
      const transform = [`translate(${oldX - x}px, ${oldY - y}px)`, "translate(0, 0)"];
      // Added to any slide that has yet to end, so that the row never jumps.
      row.animate({ transform }, { ...SLIDE, fill: "backwards", composite: "add" });
    }
  }
}
