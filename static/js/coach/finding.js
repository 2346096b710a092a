/** Runs the dice check, and puts its finding into words. */

import { verifyGame } from "../core/dice-check.js";
import { savedGame } from "../core/saved-games.js";
import {
  CHECKABLE_AFTER_TOURNAMENT,
  checkableFrom,
  FINDINGS,
  FITS_FORMULA,
} from "../strings/result.js";
import { icon } from "../ui/icons.js";

const ICONS = {
  verified: "shield",
  partial: "help",
  unavailable: "help",
  failed: "warning",
  waiting: "clock",
  given: "help",
};

/** A tournament has no closing time. @param {import("@yachtclub/types").View["deal"]} deal */
const whenCheckable = (deal) =>
  deal?.tournament ? CHECKABLE_AFTER_TOURNAMENT : checkableFrom(deal?.revealed_by ?? 0);

/**
 * @param {import("@yachtclub/types").View} view
 * @param {import("@yachtclub/types").Move[] | null} moves Null if they could not be fetched.
 * @param {number[]} seats
 */
export async function checkDice(view, moves, seats) {
  const finding = moves ? await verifyGame(view, moves, savedGame(view.id), seats) : "unavailable";
  const fits = finding === "partial" && !seats.length;
  const picture = fits ? "check" : ICONS[finding];
  const words = finding === "waiting" ? whenCheckable(view.deal) : FINDINGS[finding];
  const text = fits ? FITS_FORMULA : words;
  return { finding, picture, text, label: () => [icon(picture), text] };
}
