/** A rules page's button leads home with that ruleset chosen. */

import { find } from "../lib/dom.js";
import { setPreference } from "../lib/preferences.js";

const start = find("#start");
start.addEventListener("click", () => setPreference("ruleset", start.dataset.ruleset ?? ""));
