/** What the entrants made of a round, in one sentence. */

import { categoryName, rulesetOf } from "../core/boot.js";
import { FACT } from "../strings/round-fact.js";

/** @import {RoundFact} from "@yachtclub/types" */

/**
 * The Yachts if there were any, and otherwise the commonest answer to the first roll.
 * @param {RoundFact} fact
 * @param {string} ruleset
 */
export function factSentence({ dice, players, keeps, yachts }, ruleset) {
  if (yachts) return FACT.yachts(yachts, categoryName(rulesetOf(ruleset), "yacht"));
  if (!keeps.length) return FACT.nobody;
  const [{ faces, count }] = keeps;
  const deed = faces.length === dice.length ? FACT.scoredAtOnce : FACT.kept(faces);
  if (players === 1) return FACT.alone(deed);
  if (count === players) return FACT.everyone(players, deed);
  return count === 1 ? FACT.allDiffered(players) : FACT.some(count, players, deed);
}
