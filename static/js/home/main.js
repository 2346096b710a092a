/** The home page. */

import { messageOf } from "../lib/api.js";
import { deviceBest } from "../lib/bests.js";
import { boot } from "../lib/boot.js";
import { fill, find, setText } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { gamePath } from "../lib/games.js";
import { rememberedRuleset, setPreference } from "../lib/preferences.js";
import { toast } from "../lib/toast.js";
import { HOME } from "../strings/home.js";
import { heroDice } from "./hero.js";
import { openGameItem, sealedGames, soloAmong, storedGames } from "./open-games.js";
import { askForNames, askForPractice, levelButtons, start, watchMasterLevel } from "./setup.js";

/** @type {import("./open-games.js").OpenGame[]} */
let stored = [];

const playCpu = oneAtATime((/** @type {import("../lib/types.js").Level} */ level) =>
  start({ mode: "cpu", level }),
);

const playSolo = oneAtATime(async () => {
  const open = !boot.user && soloAmong(sealedGames(), rememberedRuleset().id);
  if (open) location.assign(gamePath(open.id));
  else await start({ mode: "solo" });
});

/** @param {string} ruleset */
function soloNote(ruleset) {
  const open = soloAmong(boot.user ? stored : sealedGames(), ruleset);
  const best = deviceBest(ruleset);
  if (open) return HOME.resumes(open.summary.round);
  if (boot.user) return HOME.rankedSolo;
  return best ? HOME.deviceBest(best.total) : HOME.guestSolo;
}

function render() {
  const { id } = rememberedRuleset();
  for (const radio of find("#rulesets").querySelectorAll("input"))
    radio.checked = radio.value === id;
  for (const link of document.querySelectorAll("a[data-online]")) {
    link.setAttribute("href", `${link.getAttribute("data-online")}?ruleset=${id}`);
  }
  fill(find("#levels"), levelButtons(playCpu));
  renderOpenGames();
}

function renderOpenGames() {
  const games = [...stored, ...sealedGames()];
  fill(find("#resume ul"), games.map(openGameItem));
  find("#resume").hidden = !games.length;
  setText(find("#solo-note"), soloNote(rememberedRuleset().id));
}

async function refresh() {
  find(".home").setAttribute("aria-busy", "true");
  render();
  try {
    stored = await storedGames();
    renderOpenGames();
  } catch (error) {
    toast(messageOf(error));
  }
  find(".home").removeAttribute("aria-busy");
}

find("#rulesets").addEventListener("change", ({ target }) => {
  setPreference("ruleset", /** @type {HTMLInputElement} */ (target).value);
  render();
});
find("#solo").onclick = playSolo;
find("#cpu").onclick = () => playCpu("normal");
find("#local").onclick = askForNames;
find("#practice").onclick = askForPractice;
addEventListener("pageshow", (event) => event.persisted && refresh());

refresh();
watchMasterLevel(render);
fill(find("#hero-dice"), heroDice());
