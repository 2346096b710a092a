/** A seat's luck, loss and accuracy, as the result and the review print them. */

/** Less luck than this, in points, is not worth a colour. */
const PLAIN_LUCK = 1;

/** @param {number} points */
const toTenths = (points) => Math.round(points * 10) / 10;

/**
 * In tenths of a point. Luck takes the rounding, so that the figures still add up. Accuracy is
 * rounded down, so that 100 means flawless.
 * @param {import("@yachtclub/types").Review["players"][number]} exact
 */
export function rounded(exact) {
  const [expected, loss] = [toTenths(exact.expected), toTenths(exact.loss)];
  const end = toTenths(exact.expected + exact.luck - exact.loss);
  const accuracy = exact.accuracy === null ? null : Math.floor(exact.accuracy);
  return { expected, luck: end - expected + loss, loss, end, accuracy };
}

/** @param {number} luck */
export function toneOf(luck) {
  if (Math.abs(luck) < PLAIN_LUCK) return "plain";
  return luck > 0 ? "up" : "down";
}
