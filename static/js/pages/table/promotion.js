/** Says so on the result when the game has raised the player's grade. */

import { request } from "../../core/api.js";
import { GRADE } from "../../strings/training.js";
import { el, find } from "../../ui/dom.js";
import { celebrate } from "./feedback.js";

/**
 * @param {import("@yachtclub/types").View} view
 * @param {HTMLElement} panel
 */
export async function showPromotion({ id, ruleset }, panel) {
  const { grade, promoted_by: game } = await request("GET /api/stats/grade", {
    query: { ruleset },
  });
  if (!grade || game !== id) return;
  const link = el(
    "a",
    { class: "promotion", href: `/training?ruleset=${ruleset}` },
    GRADE.promoted(grade),
  );
  find(".result-notes", panel).prepend(link);
  celebrate(panel, true);
}
