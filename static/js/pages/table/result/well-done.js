/** Finds what went well in a game, for its result to lead with. */

import { WELL_DONE } from "../../../strings/result.js";

/** @import {Mark, Ruleset, View} from "@yachtclub/types" */

const FEATS = ["yacht", "bonus", "large_straight", "full_house", "four_of_a_kind"];
const FEATS_NAMED = 2;

/**
 * Good play comes before good dice, if at least half of the turns had it.
 * @param {Pick<View["players"][number], "sheet" | "bonus">} player
 * @param {Mark[]} turns
 * @param {Ruleset["categories"]} categories
 */
export function wellDone({ sheet, bonus }, turns, categories) {
  const best = turns.filter((mark) => mark === "best").length;
  if (best && 2 * best >= turns.length) return WELL_DONE.bestTurns(best, turns.length);
  const feats = FEATS.filter((id) => (id === "bonus" ? bonus : sheet[id]))
    .slice(0, FEATS_NAMED)
    .map((id) => categories.find((each) => each.id === id)?.name ?? WELL_DONE.bonus);
  if (feats.length) return WELL_DONE.made(feats);
  const [{ id, name }] = categories.toSorted((a, b) => (sheet[b.id] ?? 0) - (sheet[a.id] ?? 0));
  return sheet[id] ? WELL_DONE.scored(name, sheet[id]) : "";
}
