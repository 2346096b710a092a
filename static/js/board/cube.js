/**
 * Paints a rounded, lit die on a canvas in any orientation.
 *
 * The die spans -1 to 1 on each axis: x to the right, y towards the player, z up from the felt.
 */

/** @typedef {[number, number, number]} Vector */

/** @typedef {Vector[]} Axes Where the die's own x, y and z point on the table. */

/**
 * @typedef {object} Attitude
 * @property {number} yaw The turn about the vertical, in radians.
 * @property {number} tumble How far the die is from lying flat.
 * @property {number} heading The direction, on the felt, of the axis that it tumbles about.
 */

/** The widest that a die can look, in edge lengths: the diagonal, less the rounded corners. */
export const SPAN = 1.58;
/** The places of the five dice. */
export const SLOTS = [0, 1, 2, 3, 4];

const BEVEL = 0.25;
const FLAT = 1 - BEVEL;
const RIM = 0.03;
/** Facets overlap by about a pixel, or the felt would show between them. */
const OVERLAP = 0.035;
/** @type {Vector} */
const LIGHT = [-0.42, -0.12, 0.9];
const SHADE = [118, 130, 160];
const IVORY = [255, 253, 246];
const INK = { black: "#17233a", red: "#d42a2f", gold: "#e2a52c", hull: "#16365f", rim: "#4a5875" };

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
// biome-ignore format: a table
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
/** For each top face, the faces at the front and on the right. Opposite faces add up to 7. */
// biome-ignore format: a table
const NEIGHBOURS = [[2, 3], [2, 3], [6, 3], [2, 6], [2, 1], [1, 3], [5, 3]];
/** For each face, its pips as cells of a 3 by 3 grid. */
// biome-ignore format: a table
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(component: (axis: number) => number) => Vector} */
const vector = (component) => [component(0), component(1), component(2)];

/**
 * Turns axes about `spin`, by its length in radians.
 * @param {Axes} axes
 * @param {Vector} spin
 * @returns {Axes}
 */
export function turned(axes, spin) {
  const angle = Math.sqrt(dot(spin, spin));
  if (!angle) return axes;
  const [x, y, z] = [spin[0] / angle, spin[1] / angle, spin[2] / angle];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return axes.map((v) => {
    const along = (x * v[0] + y * v[1] + z * v[2]) * (1 - cos);
    return [
      v[0] * cos + (y * v[2] - z * v[1]) * sin + x * along,
      v[1] * cos + (z * v[0] - x * v[2]) * sin + y * along,
      v[2] * cos + (x * v[1] - y * v[0]) * sin + z * along,
    ];
  });
}

const SQUARE = [0, 1, 2].map((axis) => vector((i) => Number(i === axis)));

/** The screen's right, down and towards the eye, which is off to one corner to see three sides. */
const CAMERA = turned(SQUARE, [-0.37, 0.27, 0]);

/** @type {(attitude: Attitude) => Axes} */
export const axesOf = ({ yaw, tumble, heading }) =>
  turned(turned(SQUARE, [0, 0, yaw]), [tumble * Math.cos(heading), tumble * Math.sin(heading), 0]);

/** How far the die's centre is above its lowest point, in edge lengths. @param {Axes} axes */
export const standing = (axes) =>
  (FLAT * axes.reduce((sum, axis) => sum + Math.abs(axis[2]), 0) + BEVEL) / 2;

/** How far right and down the screen a point moves as it rises by 1. */
export const RISE = { x: CAMERA[0][2], y: CAMERA[1][2] };

/** The turn about the vertical at which a die shows only two sides, and looks like a tile. */
export const HEAD_ON = Math.atan2(CAMERA[2][1], CAMERA[2][0]);

/** @type {(axes: Axes) => Vector[]} The camera's axes in the die's own space. */
const seenFrom = (axes) => CAMERA.map((view) => vector((i) => dot(axes[i], view)));

/** How squarely each side faces the eye: 0 or less for one that is out of sight. @param {Axes} axes */
export function facings(axes) {
  const eye = seenFrom(axes)[2];
  return SIDES.map(([normal]) => dot(normal, eye));
}

/** The face on each side of a die with `top` up. A top of 0 is the club's emblem. @param {number} top */
export function sidesOf(top) {
  const near = [top, ...NEIGHBOURS[top]];
  return [...near, ...near.map((face) => 7 - face)];
}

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
const MESH = { moving: facets(2), still: facets(4) };

const TONES = Array.from({ length: 65 }, (_, tone) => {
  const mix = SHADE.map((dark, i) => Math.round(dark + ((IVORY[i] - dark) * tone) / 64));
  return `rgb(${mix.join()})`;
});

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
 * @param {number[]} sides
 * @param {Axes} axes
 * @param {boolean} [moving]
 */
export function paintCube(canvas, sides, axes, moving = false) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const [right, down, eye] = seenFrom(axes);
  const light = vector((i) => LIGHT[0] * right[i] + LIGHT[1] * down[i] + LIGHT[2] * eye[i]);
  const centre = canvas.width / 2;
  const scale = centre / SPAN;
  const x = (/** @type {Vector} */ v) => scale * dot(v, right);
  const y = (/** @type {Vector} */ v) => scale * dot(v, down);

  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate(centre, centre);

  // A dark rim keeps a white die from vanishing into the white sheet.
  pen.beginPath();
  for (const [normal, across, along] of SIDES) {
    if (dot(normal, eye) <= 0) continue;
    CORNERS.forEach(([u, v], i) => {
      const corner = vector((axis) => FLAT * (normal[axis] + u * across[axis] + v * along[axis]));
      pen[i ? "lineTo" : "moveTo"](x(corner), y(corner));
    });
    pen.closePath();
  }
  pen.lineJoin = "round";
  pen.lineWidth = 2 * scale * (BEVEL + RIM);
  pen.strokeStyle = INK.rim;
  pen.stroke();

  for (const { normal, corners } of moving ? MESH.moving : MESH.still) {
    if (dot(normal, eye) <= 0) continue;
    const brightness = Math.max(0, (dot(normal, light) + 0.6) / 1.6) ** 0.8;
    pen.fillStyle = TONES[Math.round(brightness * 64)];
    pen.beginPath();
    for (const corner of corners) pen.lineTo(x(corner), y(corner));
    pen.fill();
  }

  SIDES.forEach(([normal, across, along], side) => {
    const facing = dot(normal, eye);
    if (facing <= 0) return;
    pen.setTransform(
      x(across),
      y(across),
      x(along),
      y(along),
      centre + x(normal),
      centre + y(normal),
    );
    // Faint pips on the sides leave no doubt about which face is up.
    pen.globalAlpha = Math.min(1, facing * 1.45);
    if (sides[side]) paintPips(pen, sides[side]);
    else paintEmblem(pen);
  });
  pen.globalAlpha = 1;
}

/**
 * Paints a die that stands still.
 * @param {HTMLCanvasElement} canvas
 * @param {number} top The face that is up when it lies flat.
 * @param {Attitude} attitude
 */
export function paintDie(canvas, top, attitude) {
  paintCube(canvas, sidesOf(top), axesOf(attitude));
}
