import assert from "node:assert/strict";
import { test } from "node:test";
import { facings, SLOTS, SPAN, sidesOf, standing } from "../../static/js/board/cube.js";
import { lyingPose, measure, restingSpot, scatter } from "../../static/js/board/motion.js";
import { FIRST_ROLL_PACE, Throw } from "../../static/js/board/throw.js";

/** The tray's size, and the table's edges from the tray's corner, as pages lay them out. */
const SCREENS = {
  "390×664": [368, 180, { left: -11, top: -410, right: 379, bottom: 254 }],
  "320×568": [304, 104, { left: -8, top: -400, right: 312, bottom: 165 }],
  "844×390": [400, 210, { left: -433, top: -99, right: 411, bottom: 291 }],
  "768×1024": [722, 420, { left: -23, top: -490, right: 745, bottom: 534 }],
  "1280×800": [710, 493, { left: -23, top: -152, right: 1217, bottom: 607 }],
  "a replay": [368, 104, { left: -11, top: -290, right: 379, bottom: 370 }],
};
const SEEDS = 340;
/** The most that two corners may seem to cut into each other, in edge lengths. */
const GRAZE = 0.08;
const FRAME_MS = 1000 / 60;
const DELAYS = [0, 60, 150, 300, 450, 600, 750, 1200, 4000];

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

/** Every third throw is of all five dice, and the others keep each set of dice in turn. */
function sceneOf(screen, seed) {
  const [width, height, table] = SCREENS[screen];
  const layout = measure(width, height);
  const random = scatter(seed + 1e6);
  const thrown = SLOTS.filter((slot) => seed % 3 === 0 || ((1 + (seed % 31)) >> slot) & 1);
  const from = SLOTS.map((slot) => {
    const place = thrown.includes(slot) ? "loose" : "kept";
    return lyingPose(restingSpot(layout, slot, place, seed - 1), sidesOf(1));
  });
  const hand = { x: (width * (1 + random())) / 2, y: height + 40 + random() * 20 };
  const faces = SLOTS.map(() => 1 + Math.floor((random() + 1) * 3));
  return { layout, table, hand, from, thrown, seed, faces };
}

/** The throw's frames as a player sees them, with the faces given only after `delay`. */
function play(scene, delay) {
  const motion = Throw.plan(scene);
  const frames = [];
  for (let time = 0; time < motion.ends; time += FRAME_MS) {
    if (time >= delay && motion.ends === Infinity) motion.answer(scene.faces, delay);
    frames.push(motion.posesAt(time));
    // One spin on a corner is much like the next.
    if (time > 1300 && time < delay - 100) time = delay - 100;
  }
  return { motion, frames, last: motion.posesAt(motion.ends) };
}

/** How deep two dice cut into each other, in edge lengths: the least along any separating axis. */
function depth(a, b, size) {
  if (Math.abs(b.x - a.x) > size * SPAN || Math.abs(b.y - a.y) > size * SPAN) return 0;
  const height = ({ lift, axes }) => lift + standing(axes);
  const between = [(b.x - a.x) / size, (b.y - a.y) / size, height(b) - height(a)];
  if (Math.sqrt(dot(between, between)) >= (SPAN * (a.scale + b.scale)) / 2) return 0;
  const edges = a.axes.flatMap((edge) => b.axes.map((other) => cross(edge, other)));
  const depths = [between, ...a.axes, ...b.axes, ...edges].map((axis) => {
    const unit = axis.map((part) => part / (Math.sqrt(dot(axis, axis)) || Number.NaN));
    const reach = ({ axes, scale }) =>
      scale * standing(axes.map((each) => [0, 0, dot(each, unit)]));
    return reach(a) + reach(b) - Math.abs(dot(between, unit));
  });
  return Math.min(...depths.filter(Number.isFinite));
}

function checkFlight({ layout: { size }, table, from }, frames, delay) {
  // A die that spins on a corner never turns its upper sides quite away.
  const unreadable = delay > 500 ? 0.5 : 0.15;
  frames.forEach((poses, frame) => {
    for (const [slot, die] of poses) {
      const { x, y, scale, sides, axes } = die;
      const edge = Math.min(x - table.left, table.right - x, y - table.top, table.bottom - y);
      assert.ok(edge >= (size * scale * SPAN) / 2 - 0.01, "off the table");
      for (const each of SLOTS) {
        const other = poses.get(each) ?? from[each];
        if (each !== slot && scale && other.scale)
          assert.ok(depth(die, other, size) < GRAZE, "through another die");
      }
      const before = frames[frame - 1]?.get(slot);
      if (before?.scale !== 1 || scale < 1) continue;
      sides.forEach((face, side) => {
        if (face === before.sides[side]) return;
        const seen = Math.min(facings(axes)[side], facings(before.axes)[side]);
        assert.ok(seen < unreadable, "pips changed in sight");
      });
    }
  });
}

function checkRest({ layout, faces, thrown, seed }, motion, last) {
  const { size, width, height, keepHeight, target } = layout;
  assert.deepEqual([...last.keys()].sort(), thrown);
  for (const [slot, { x, y, lift, axes, sides }] of last) {
    assert.ok(lift === 0 && axes[2][2] > 1 - 1e-9, "not upright");
    assert.equal(sides[0], faces[slot]);
    const edge = Math.min(x, width - x, y, height - keepHeight - y);
    assert.ok(edge >= size * 0.7, "not on the felt");
    const next = last.get(slot + 1);
    assert.ok(!next || next.x - x >= Math.max(target, size * SPAN), "not apart");
    // The tray takes over from here, and the die must not jump.
    const spot = { ...restingSpot(layout, slot, "loose", seed), yaw: motion.yaws.get(slot) };
    assert.ok(Math.hypot(spot.x - x, spot.y - y) < 1e-6);
    assert.ok(dot(lyingPose(spot, sides).axes[0], axes[0]) > 1 - 1e-9);
    assert.deepEqual(sides, sidesOf(faces[slot]));
  }
}

for (const screen of Object.keys(SCREENS)) {
  test(`at ${screen}, every throw stays clear and ends in time on its faces`, () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const scene = sceneOf(screen, seed);
      const delay = DELAYS[Math.floor(seed / 3) % DELAYS.length];
      try {
        const { motion, frames, last } = play(scene, delay);
        assert.ok(motion.lands > 850 && motion.lands < Math.max(1400, delay + 780), "not in time");
        checkFlight(scene, frames, delay);
        checkRest(scene, motion, last);
      } catch (cause) {
        throw new Error(`Seed ${seed}, answered after ${delay} ms: ${cause.message}`, { cause });
      }
    }
  });
}

/** When each die, by slot, was last seen to move. */
function settlingFrames(frames) {
  const moved = (slot) => (poses, frame) =>
    frame > 0 && String(poses.get(slot).axes) !== String(frames[frame - 1].get(slot).axes);
  return new Map([...frames[0].keys()].map((slot) => [slot, frames.findLastIndex(moved(slot))]));
}

test("the die that decides five alike or a large straight settles last, hit or miss", () => {
  const cases = [
    { faces: [4, 4, 2, 4, 4], thrown: SLOTS, last: 2 },
    { faces: [6, 3, 3, 3, 3], thrown: [0, 4], last: 0 },
    { faces: [2, 3, 4, 5, 5], thrown: [0, 3], last: 3 },
    { faces: [1, 2, 3, 5, 5], thrown: [0, 1, 4], last: 4 },
  ];
  for (let seed = 0; seed < 60; seed++) {
    const { faces, thrown, last } = cases[seed % cases.length];
    const scene = { ...sceneOf("390×664", seed), faces, thrown };
    const settled = settlingFrames(play(scene, DELAYS[seed % 7]).frames);
    for (const slot of thrown)
      assert.ok(slot === last || settled.get(last) > settled.get(slot) + 2);
  }
  const lasts = (faces) => play({ ...sceneOf("390×664", 1), faces, thrown: [4] }, 0).motion.ends;
  assert.equal(lasts([5, 5, 5, 5, 5]), lasts([5, 5, 5, 5, 1]));
  assert.ok(lasts([5, 5, 5, 5, 1]) > lasts([5, 5, 1, 1, 1]) + 200);
});

test("a first roll can be scored within 860 ms, unless it has four alike", () => {
  for (let seed = 0; seed < 300; seed++) {
    const scene = { ...sceneOf(seed % 2 ? "390×664" : "1280×800", seed), thrown: SLOTS };
    const motion = Throw.plan(scene);
    motion.answer(scene.faces, (seed % 300) / FIRST_ROLL_PACE);
    const fourAlike = scene.faces.some((face) => scene.faces.filter((f) => f === face).length > 3);
    assert.ok(fourAlike || motion.lands * FIRST_ROLL_PACE <= 860, `seed ${seed}: ${motion.lands}`);
  }
});

test("a throw depends on its seed alone, and an answer changes nothing already shown", () => {
  for (let seed = 0; seed < 45; seed++) {
    const scene = sceneOf("1280×800", seed);
    const delay = DELAYS[1 + (seed % 8)] + 20;
    const [waiting, answered] = [Throw.plan(scene), Throw.plan(scene)];
    answered.answer(scene.faces, delay);
    for (const time of [delay / 2, delay - 1])
      assert.deepEqual(answered.posesAt(time), waiting.posesAt(time));
  }
});

test("each knock is heard when a die is at a wall, against another, or down on the table", () => {
  for (let seed = 0; seed < 60; seed++) {
    const scene = sceneOf("390×664", seed);
    const { table, layout } = scene;
    const motion = Throw.plan(scene);
    motion.answer(scene.faces, 100);
    const gaps = {
      table: ({ lift }) => lift,
      wall: ({ x, y }) =>
        Math.min(x - table.left, table.right - x, y - table.top, table.bottom - y) / layout.size -
        SPAN / 2,
      die: (die, others) =>
        Math.min(...others.map(({ x, y }) => Math.hypot(x - die.x, y - die.y))) / layout.size -
        SPAN,
    };
    for (const { at, against } of motion.impacts) {
      const dice = [...motion.posesAt(at).values()];
      const gap = (die) =>
        gaps[against](
          die,
          dice.filter((other) => other !== die),
        );
      assert.ok(
        Math.min(...dice.map(gap)) < (against === "table" ? 1e-9 : 0.7),
        `seed ${seed}: ${against}`,
      );
    }
  }
});

test("throws differ, cross the table, knock on walls and dice, and settle one die at a time", () => {
  const throws = Array.from({ length: 50 }, (_, i) => {
    const scene = sceneOf("390×664", i * 3);
    return play({ ...scene, hand: { x: 184, y: 220 } }, 0);
  });
  const midway = throws.map(({ frames }) =>
    SLOTS.map((slot) => frames[25].get(slot)).map(({ x, y }) => [x >> 5, y >> 5]),
  );
  assert.equal(new Set(midway.map(String)).size, throws.length);
  const heard = (against) =>
    throws.filter(({ motion }) => motion.impacts.some((each) => each.against === against)).length;
  assert.equal(heard("wall"), throws.length);
  assert.ok(heard("die") > throws.length * 0.8);
  for (const { frames } of throws) {
    assert.ok(frames.some((poses) => [...poses.values()].some(({ y }) => y < -300)));
    assert.equal(new Set(settlingFrames(frames).values()).size, SLOTS.length);
  }
});
