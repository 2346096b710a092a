/** Chooses the parts of a loss that its chart shows. */

const NAMED = 3;

/**
 * The largest parts, gains first, in tenths of a point. The rest have the id null, and take the
 * rounding, so that the figures add up to the loss as it is printed.
 * @param {Record<string, number>} parts
 * @returns {{id: string | null, points: number}[]}
 */
export function largestParts(parts) {
  const named = Object.entries(parts)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, NAMED)
    .map(([id, points]) => ({ id, tenths: Math.round(points * 10) }))
    .sort((a, b) => b.tenths - a.tenths);
  const loss = Object.values(parts).reduce((sum, points) => sum + points, 0);
  const rest = named.reduce((left, { tenths }) => left - tenths, Math.round(loss * 10));
  return [...named, { id: null, tenths: rest }]
    .filter(({ tenths }) => tenths)
    .map(({ id, tenths }) => ({ id, points: tenths / 10 }));
}
