/** Names for narrow boxes of two lines, shortened so that those at one table can still be told apart. */

const LINES = 2;
const CUT = "…";
const NARROW = /^[ -?A-LN-VX-ln-vx-~ｦ-ﾟ]/;
const PICTURE = /\p{Extended_Pictographic}/u;

/** @param {string} text */
const lettersOf = (text) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

/** In em, and a little too much rather than too little. @param {string} letter */
function widthOf(letter) {
  if (PICTURE.test(letter)) return 1.3;
  if (!NARROW.test(letter)) return 1;
  return /[A-Z]/.test(letter) ? 0.75 : 0.62;
}

/** @type {(letters: string[], em: number) => boolean} */
function fitsIn(letters, em) {
  let [lines, used] = [1, 0];
  for (const width of letters.map(widthOf)) {
    if (used + width > em) [lines, used] = [lines + 1, 0];
    used += width;
  }
  return lines <= LINES;
}

/**
 * The start of a name. If another starts alike, also the part where they differ.
 * @param {string[]} letters
 * @param {string[][]} others
 * @param {(letters: string[]) => boolean} fits
 */
function shorten(letters, others, fits) {
  if (fits(letters)) return letters;
  /** As much of `head` as fits before `tail`. @type {(head: string[], tail: string[]) => string[]} */
  const join = (head, tail) =>
    head.length > 1 && !fits([...head, CUT, ...tail])
      ? join(head.slice(0, -1), tail)
      : [...head, CUT, ...tail];
  const start = join(letters, []);
  const inCommon = others.map((other) => letters.findIndex((letter, i) => letter !== other[i]));
  const differsAt = Math.max(...inCommon);
  if (differsAt < start.length - 1) return start;
  // A number is easier to know again when it is whole.
  const numberAt = letters.slice(0, differsAt).findLastIndex((letter) => !/\d/.test(letter)) + 1;
  const ends = [numberAt, differsAt].map((at) => join(letters.slice(0, at), letters.slice(at)));
  return ends.find(fits) ?? join([letters[0], CUT, ...letters.slice(differsAt)], []);
}

/**
 * @param {string[]} names
 * @param {number} em The width of a line.
 */
export function labelsOf(names, em) {
  const all = names.map(lettersOf);
  const fits = (/** @type {string[]} */ letters) => fitsIn(letters, em);
  const labels = all.map((letters) => shorten(letters, all, fits).join(""));
  // Names that differ in several places far apart get their seat's number.
  return labels.map((label, seat) =>
    labels.some((other, i) => other === label && names[i] !== names[seat])
      ? shorten([String(seat + 1), ".", ...all[seat]], [], fits).join("")
      : label,
  );
}
