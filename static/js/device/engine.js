/**
 * The turns of a game that this browser plays by itself. It holds no scoring rules, and looks each
 * hand up in the server's table. tests/rules/test_browser_engine.py holds it to the server's engine.
 */

/** @import {DeviceGame, GivenMove, Move, Ruleset, View} from "@yachtclub/types" */
/** @typedef {Record<string, [points: number[], combination: string | null]>} Hands By sorted faces. */
/** @typedef {Record<string, number | null>} Sheet */

const ROLLS_PER_TURN = 3;
/** The server's name for the seat of a game alone. */
const ALONE = "あなた";

/** @type {(hands: Hands, dice: number[]) => Hands[string]} */
const handOf = (hands, dice) => hands[dice.toSorted().join("")];

/** What these dice would score in each empty cell. @type {(sheet: Sheet, dice: number[], hands: Hands) => Record<string, number>} */
export function previewsOf(sheet, dice, hands) {
  const [points] = handOf(hands, dice);
  const cells = Object.keys(sheet).map((id, index) => /** @type {const} */ ([id, points[index]]));
  return Object.fromEntries(cells.filter(([id]) => sheet[id] === null));
}

/** @type {(sheet: Sheet, ruleset: Ruleset) => Pick<View["players"][number], "subtotal" | "bonus" | "bonus_reachable" | "total">} */
function sumsOf(sheet, { categories, bonus_threshold: threshold, bonus_points: points }) {
  const sum = (/** @type {number[]} */ parts) => parts.reduce((all, part) => all + part, 0);
  const numbers = categories.filter(({ face }) => face !== null);
  const subtotal = sum(numbers.map(({ id }) => sheet[id] ?? 0));
  const atMost = sum(numbers.map(({ id, possible }) => sheet[id] ?? Math.max(...possible)));
  const bonus = subtotal >= threshold ? points : 0;
  const total = sum(categories.map(({ id }) => sheet[id] ?? 0)) + bonus;
  return { subtotal, bonus, bonus_reachable: atMost >= threshold, total };
}

/** @type {(totals: number[], seat: number) => Pick<View["players"][number], "place" | "ending">} */
function endingOf(totals, seat) {
  const place = 1 + totals.filter((other) => other > totals[seat]).length;
  const isShared = totals.filter((other) => other === totals[seat]).length > 1;
  const outcome = place > 1 ? "loss" : isShared ? "draw" : "win";
  return {
    place,
    ending: { outcome: totals.length > 1 ? outcome : null, cause: "completed", by: null },
  };
}

/** What is the same in every such game. */
const TERMS = /** @type {const} */ ({
  level: null,
  revision: 0,
  ranked: false,
  practice: false,
  retried: false,
  deadline: null,
  dice_scheme: "given",
  commitment: "",
  secret: null,
  personal_best: false,
  match: null,
  deal: null,
  rival: null,
  rival_gone: false,
});

/**
 * Where the moves lead, as the server would show it. Throws if one of them is not legal.
 * @param {string} id
 * @param {Pick<DeviceGame, "rolled_by" | "names" | "moves">} game
 * @param {Ruleset} ruleset
 * @param {Hands} hands
 * @returns {{game: View, moves: Move[]}}
 */
export function replay(id, { rolled_by, names, moves: given }, ruleset, hands) {
  const seats = names.length > 1 ? names : [ALONE];
  /** @type {Sheet[]} */
  const sheets = seats.map(() => Object.fromEntries(ruleset.categories.map((c) => [c.id, null])));
  /** @type {{dice: number[] | null, held: number[], rolls_left: number}} */
  let table = { dice: null, held: [], rolls_left: ROLLS_PER_TURN };
  let scores = 0;
  const turn = () => scores % seats.length;
  const isOver = () => scores === seats.length * ruleset.categories.length;
  const previews = () => (table.dice ? previewsOf(sheets[turn()], table.dice, hands) : {});

  /** @type {(move: GivenMove) => Move} */
  const play = (move) => {
    const made = /** @type {const} */ ({ seat: turn(), by: "player" });
    if (move.type === "score") {
      const points = previews()[move.category];
      if (points === undefined) throw new Error("This cell cannot be scored.");
      sheets[turn()][move.category] = points;
      table = { dice: null, held: [], rolls_left: ROLLS_PER_TURN };
      scores += 1;
      return { ...move, ...made, points };
    }
    const { held, dice } = move;
    const keepsFaces = held.every((slot) => table.dice?.[slot] === dice[slot]);
    if (isOver() || !table.rolls_left || !keepsFaces || held.length === dice.length)
      throw new Error("This roll cannot be made.");
    table = { dice, held, rolls_left: table.rolls_left - 1 };
    return { ...move, ...made, salt: dice.join(""), combination: handOf(hands, dice)[1] };
  };

  const moves = given.map(play);
  const sums = sheets.map((sheet) => sumsOf(sheet, ruleset));
  const totals = sums.map(({ total }) => total);
  const players = seats.map((name, seat) => ({
    ...{ name, user: null, cpu: null, left: false, leaving: null, sheet: sheets[seat] },
    ...sums[seat],
    ...(isOver() ? endingOf(totals, seat) : { place: null, ending: null }),
  }));
  /** @type {View} */
  const game = {
    ...TERMS,
    ...table,
    id,
    rolled_by,
    players,
    ruleset: ruleset.id,
    mode: seats.length > 1 ? "local" : "solo",
    status: isOver() ? "finished" : "playing",
    ended: isOver() ? "completed" : null,
    version: moves.length,
    rolls: moves.length - scores,
    turn: turn(),
    round: Math.min(ruleset.categories.length, Math.floor(scores / seats.length) + 1),
    previews: previews(),
    winners: [...players.keys()].filter((seat) => players[seat].place === 1),
  };
  return { game, moves };
}
