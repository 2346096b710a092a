/** Chooses the review's opening sentence, which says whether luck or skill decided the game. */

import { HEADLINES } from "../../strings/review.js";

/** @import {ReviewedGame} from "./game.js" */

/** In points over a whole game. */
const NOTABLE_LUCK = 12;
const SOUND_LOSS = 4;
const NOTABLE_GAP = 2;

/** @param {ReviewedGame} game */
function soloHeadline(game) {
  const { luck, loss } = game.figuresOf(0);
  if (game.final.ended !== "completed") return HEADLINES.soloCutShort(luck, loss);
  const sound = loss < SOUND_LOSS;
  const lost = Math.round(loss);
  if (luck >= NOTABLE_LUCK) return sound ? HEADLINES.luckyAndSound : HEADLINES.lucky(lost);
  if (luck > -NOTABLE_LUCK) return sound ? HEADLINES.evenAndSound : HEADLINES.even(lost);
  if (sound) return HEADLINES.unluckyAndSound;
  return -luck > loss ? HEADLINES.mostlyLuck(lost) : HEADLINES.mostlyLoss(lost);
}

/** @param {ReviewedGame} game */
function matchHeadline(game) {
  const { ended, winners } = game.final;
  if (winners.length > 1) return game.seats.length > 2 ? HEADLINES.sharedFirst : HEADLINES.draw;
  const winner = winners[0] ?? 0;
  // With more than two seats, the runner-up is the one to beat.
  const placeOf = (/** @type {number} */ seat) => game.final.players[seat].place ?? 0;
  const [loser] = game.seats
    .filter((seat) => seat !== winner)
    .sort((a, b) => placeOf(a) - placeOf(b));
  const { players } = game.review;
  const slips = (/** @type {number} */ seat) => players[seat].loss - game.tradedBy(seat);
  const luckGap = players[winner].luck - players[loser].luck;
  const skillGap = slips(loser) - slips(winner);
  const names = /** @type {const} */ ([game.addressOf(winner), game.addressOf(loser)]);

  if (game.seats.length > 2 && ended !== "completed") return HEADLINES.largeCutShort;
  if (ended !== "completed") {
    const ahead = (/** @type {number} */ gap) =>
      Math.abs(gap) < NOTABLE_GAP ? null : names[gap > 0 ? 0 : 1];
    return HEADLINES.matchCutShort(ahead(luckGap), ahead(skillGap));
  }
  const bySkill = luckGap <= -NOTABLE_GAP ? HEADLINES.wonDespiteLuck : HEADLINES.wonBySkill;
  const byLuck = skillGap <= -NOTABLE_GAP ? HEADLINES.wonDespiteSkill : HEADLINES.wonByLuck;
  const sentence = (skillGap > luckGap ? bySkill : byLuck)(...names);
  return game.seats.length > 2 ? HEADLINES.besideRunnerUp(...names) + sentence : sentence;
}

/** @param {ReviewedGame} game */
export function headline(game) {
  return game.isSolo ? soloHeadline(game) : matchHeadline(game);
}
