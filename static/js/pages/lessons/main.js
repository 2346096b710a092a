/** Adds to the lessons' pages what the server cannot: the example's chart, and which are done. */

import { whyChart } from "../../coach/why.js";
import { rulesetOf } from "../../core/boot.js";
import { lessonsDone } from "../../training/lessons-done.js";
import { find } from "../../ui/dom.js";

function markDone() {
  const done = lessonsDone();
  const cards = [...document.querySelectorAll("[data-lesson]")];
  const left = cards.filter((card) => !done.includes(card.getAttribute("data-lesson") ?? ""));
  for (const card of cards) {
    find(".badge", card).hidden = left.includes(card);
    card.toggleAttribute("data-next", card === left[0]);
  }
}

for (const why of document.querySelectorAll("[data-parts]")) {
  const parts = JSON.parse(why.getAttribute("data-parts") ?? "");
  why.append(whyChart(parts, rulesetOf(why.getAttribute("data-ruleset"))));
}
markDone();
addEventListener("pageshow", markDone);
