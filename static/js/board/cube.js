/**
 * Paints a rounded, lit die on a canvas in any orientation.
 *
 * The die spans -1 to 1 on each axis: x to the right, y towards the player, z up from the felt.
 */

/** @typedef {[number, number, number]} Vector */

/**
 * @typedef {object} Attitude
 * @property {number} yaw The turn about the vertical, in radians.
 * @property {number} tumble How far the die is from lying flat.
 * @property {number} heading The direction, on the felt, of the axis that it tumbles about.
 */

/** The widest that a die can look, in edge lengths: the diagonal, less the rounded corners. */
export const SPAN = 1.52;

const BEVEL = 0.3;
const FLAT = 1 - BEVEL;
/** Facets overlap by about a pixel, or the felt would show between them. */
const OVERLAP = 0.035;
const CAMERA_TILT = 0.27;
/** @type {Vector} */
const LIGHT = [-0.36, -0.56, 0.746];
const SHADE = [140, 150, 174];
const IVORY = [255, 253, 246];
const INK = { black: "#17233a", red: "#d42a2f", gold: "#e2a52c", hull: "#16365f" };

/** Each side's outward normal and the two directions across it. @type {Vector[][]} */
// biome-ignore format: one side to a line
const SIDES = [
  [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
  [[0, 1, 0], [1, 0, 0], [0, 0, -1]],
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  [[0, 0, -1], [1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, 1]],
  [[-1, 0, 0], [0, -1, 0], [0, 0, 1]],
];
/** For each top face, the faces at the front and on the right. Opposite faces add up to 7. */
// biome-ignore format: a table
const NEIGHBOURS = [[], [2, 3], [6, 3], [2, 6], [2, 1], [1, 3], [5, 3]];
/** For each face, its pips as cells of a 3 by 3 grid. */
// biome-ignore format: a table
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(component: (axis: number) => number) => Vector} */
const vector = (component) => [component(0), component(1), component(2)];

/**
 * The surface as small four-cornered facets.
 * @param {number} steps Facets across half a bevel.
 */
function facets(steps) {
  const bevel = Array.from(
    { length: steps + 1 },
    (_, i) => FLAT + BEVEL * Math.tan((i / steps) * (Math.PI / 4)),
  );
  const marks = [...bevel.map((mark) => -mark).reverse(), ...bevel];
  const bands = marks.slice(1).map((mark, i) => [marks[i] - OVERLAP, mark + OVERLAP]);
  return SIDES.flatMap(([normal, across, down]) => {
    /** Pulls a point of the sharp cube onto the rounded one. */
    const rounded = (/** @type {number} */ u, /** @type {number} */ v) => {
      const sharp = vector((i) => normal[i] + u * across[i] + v * down[i]);
      const core = vector((i) => Math.max(-FLAT, Math.min(FLAT, sharp[i])));
      const length = Math.hypot(...vector((i) => sharp[i] - core[i]));
      const outward = vector((i) => (sharp[i] - core[i]) / length);
      return { outward, point: vector((i) => core[i] + BEVEL * outward[i]) };
    };
    return bands.flatMap(([u0, u1]) =>
      bands.map(([v0, v1]) => ({
        normal: rounded((u0 + u1) / 2, (v0 + v1) / 2).outward,
        corners: [rounded(u0, v0), rounded(u1, v0), rounded(u1, v1), rounded(u0, v1)].map(
          ({ point }) => point,
        ),
      })),
    );
  });
}

/** The eye cannot count the facets of a moving die, so it gets fewer. */
const MESH = { moving: facets(2), still: facets(5) };

const TONES = Array.from({ length: 65 }, (_, tone) => {
  const mix = SHADE.map((dark, i) => Math.round(dark + ((IVORY[i] - dark) * tone) / 64));
  return `rgb(${mix.join()})`;
});

/**
 * The screen's three axes (right, down, towards the eye), in the die's own space.
 * @param {Attitude} attitude
 */
function screenAxes({ yaw, tumble, heading }) {
  /** @type {(v: Vector, a: number, b: number, angle: number) => void} */
  const turn = (v, a, b, angle) => {
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    [v[a], v[b]] = [v[a] * cos - v[b] * sin, v[a] * sin + v[b] * cos];
  };
  return [0, 1, 2].map((axis) => {
    const v = vector((i) => Number(i === axis));
    turn(v, 1, 2, -CAMERA_TILT);
    turn(v, 0, 1, -heading);
    turn(v, 1, 2, -tumble);
    turn(v, 0, 1, heading - yaw);
    return v;
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} face
 */
function paintPips(pen, face) {
  const radius = face === 1 ? 0.4 : 0.19;
  pen.fillStyle = face === 1 ? INK.red : INK.black;
  for (const cell of PIPS[face]) {
    pen.beginPath();
    pen.arc(((cell % 3) - 1) * 0.47, (Math.floor(cell / 3) - 1) * 0.47, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** @param {CanvasRenderingContext2D} pen */
function paintEmblem(pen) {
  pen.fillStyle = INK.gold;
  pen.fill(new Path2D("M-.04-.42V.26H-.5Q-.36-.14-.04-.42z"));
  pen.fillStyle = INK.hull;
  pen.fill(new Path2D("M.05-.62Q.48-.24.5.26H.05zM-.56.35H.56Q.48.58.26.58H-.26Q-.48.58-.56.35z"));
}

/**
 * Fills a square canvas, SPAN edges wide, with a die.
 * @param {HTMLCanvasElement} canvas
 * @param {number} top The face that is up when it lies flat; 0 shows the club's emblem instead.
 * @param {Attitude} attitude
 * @param {boolean} [moving]
 */
export function paintDie(canvas, top, attitude, moving = false) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const [right, down, eye] = screenAxes(attitude);
  const light = vector((i) => LIGHT[0] * right[i] + LIGHT[1] * down[i] + LIGHT[2] * eye[i]);
  const centre = canvas.width / 2;
  const scale = centre / SPAN;
  const x = (/** @type {Vector} */ v) => scale * dot(v, right);
  const y = (/** @type {Vector} */ v) => scale * dot(v, down);

  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate(centre, centre);

  for (const { normal, corners } of moving ? MESH.moving : MESH.still) {
    if (dot(normal, eye) <= 0) continue;
    const brightness = Math.max(0, (dot(normal, light) + 0.6) / 1.6) ** 0.8;
    pen.fillStyle = TONES[Math.round(brightness * 64)];
    pen.beginPath();
    for (const corner of corners) pen.lineTo(x(corner), y(corner));
    pen.fill();
  }

  const near = [top, ...NEIGHBOURS[top]];
  SIDES.forEach(([normal, across, along], side) => {
    const facing = dot(normal, eye);
    if (facing <= 0 || (!top && side)) return;
    pen.setTransform(
      x(across),
      y(across),
      x(along),
      y(along),
      centre + x(normal),
      centre + y(normal),
    );
    // Faint pips on the sides leave no doubt about which face is up.
    pen.globalAlpha = Math.min(1, facing * 1.35);
    if (top) paintPips(pen, side < 3 ? near[side] : 7 - near[side - 3]);
    else paintEmblem(pen);
  });
  pen.globalAlpha = 1;
}
