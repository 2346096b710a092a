/** A position as a link. docs/api.md gives the format; old links must stay readable. */

import { boot } from "../core/boot.js";
import { rememberedRuleset } from "../core/preferences.js";
import { LINK_FAULTS } from "../strings/position.js";

/** @import {Ruleset} from "@yachtclub/types" */

/**
 * @typedef {object} Position A position as far as it has been entered.
 * @property {Ruleset} ruleset
 * @property {Record<string, string>} cells As typed, by category.
 * @property {number[]} dice Up to five.
 * @property {number} rollsLeft
 */

export const DICE_COUNT = 5;
export const MAX_ROLLS_LEFT = 2;

/**
 * Text as a Japanese keyboard gives it, made plain: "１５ 点" becomes "15".
 * @param {string} text
 */
export const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/点\s*$/, "")
    .trim();

/**
 * A sheet as it would be typed.
 * @param {Record<string, number | null>} sheet
 */
export const cellsOf = (sheet) =>
  Object.fromEntries(Object.entries(sheet).map(([id, points]) => [id, String(points ?? "")]));

/** @param {Position} position */
export function positionPath({ ruleset, cells, dice, rollsLeft }) {
  const query = new URLSearchParams({ ruleset: ruleset.id });
  for (const { id } of ruleset.categories) {
    const text = plain(cells[id] ?? "");
    if (text) query.set(id, text);
  }
  // Last, so that a link that was cut short lacks its dice and cannot pass for another position.
  query.set("rolls_left", String(rollsLeft));
  if (dice.length) query.set("dice", dice.join(""));
  return `/position?${query}`;
}

/**
 * Whatever can be read of a query string, and the names of the parts that cannot.
 * @param {string} search
 * @returns {{position: Position, faults: string[]}}
 */
export function readLink(search) {
  const query = new URLSearchParams(search);
  const field = (/** @type {string} */ name) => plain(query.get(name) ?? "");
  const faults = [];

  const written = boot.rulesets.flatMap((each) => each.categories).filter(({ id }) => field(id));
  /** @type {(ruleset: Ruleset, id: string) => boolean} */
  const hasCell = (ruleset, id) => ruleset.categories.some((category) => category.id === id);
  const named = boot.rulesets.find(({ id }) => id === field("ruleset").toLowerCase());
  const fitting = [rememberedRuleset(), ...boot.rulesets].find((each) =>
    written.every(({ id }) => hasCell(each, id)),
  );
  const ruleset = named ?? fitting ?? rememberedRuleset();
  if (query.has("ruleset") && !named) faults.push(LINK_FAULTS.ruleset);
  for (const { id, name } of written) {
    if (!hasCell(ruleset, id)) faults.push(LINK_FAULTS.cell(name));
  }

  const dice = (field("dice").match(/[1-6]/g) ?? []).slice(0, DICE_COUNT).map(Number);
  if (dice.join("") !== field("dice")) faults.push(LINK_FAULTS.dice);

  const readable = /^[0-2]$/.test(field("rolls_left"));
  if (query.has("rolls_left") && !readable) faults.push(LINK_FAULTS.rollsLeft);
  const rollsLeft = readable ? Number(field("rolls_left")) : MAX_ROLLS_LEFT;

  const cells = Object.fromEntries(written.map(({ id }) => [id, field(id)]));
  return { position: { ruleset, cells, dice, rollsLeft }, faults };
}
