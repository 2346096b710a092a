/** The card of the random match says who is waiting, and then leads to their ruleset. */

import { rememberedRuleset } from "../../core/preferences.js";
import { busiest, watchWaiting } from "../../core/waiting.js";
import { find, setAttributes, setText } from "../../ui/dom.js";

export function showWaiting() {
  const card = document.querySelector('.today > a[href="/match"]:not([data-locked])');
  if (!card) return;
  const note = find("small", card);
  const usual = note.textContent;
  /** @type {Record<string, number>} */
  let waiting = {};
  const render = () => {
    const { id } = rememberedRuleset();
    const offer = busiest(waiting, id);
    setText(note, offer?.text ?? usual);
    setAttributes(card, {
      href: offer?.href ?? `/match?ruleset=${id}`,
      "data-news": Boolean(offer),
    });
  };
  find("#rulesets").addEventListener("change", render);
  watchWaiting((counts) => {
    waiting = counts;
    render();
  });
}
