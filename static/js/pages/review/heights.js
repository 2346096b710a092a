/** Where a solo game's expected totals lie on its graph. */

/** A quiet game is not stretched to look dramatic. */
const MIN_SPAN_POINTS = 40;

/**
 * From 0 to 1. They are measured from the lowest, so that rounding takes none outside that.
 * @param {number[]} totals
 */
export function heightsOf(totals) {
  const low = Math.min(...totals);
  const range = Math.max(...totals) - low;
  const span = Math.max(MIN_SPAN_POINTS, range);
  return totals.map((total) => (total - low + (span - range) / 2) / span);
}
