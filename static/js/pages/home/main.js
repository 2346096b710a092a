/** The home page. */

import { paintDie } from "../../board/cube.js";
import { messageOf } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { gamePath } from "../../core/games.js";
import { rememberedRuleset, setPreference } from "../../core/preferences.js";
import { deviceBest } from "../../core/saved-games.js";
import { settleGames } from "../../core/token-games.js";
import { HOME } from "../../strings/home.js";
import { el, fill, find, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { toast } from "../../ui/overlays.js";
import { guard } from "../../ui/tap-guard.js";
import { showDay, showWaiting } from "./day.js";
import { soloAmong, storedGames, tokenGames } from "./open-games.js";
import { askForPractice, levelButtons, start, watchMasterLevel } from "./setup.js";

const GAMES_SHOWN = 3;
const HERO_PIXELS = 320;
const HERO_DICE = [
  { face: 5, yaw: -0.5, tumble: 0.5, heading: 0.5 },
  { face: 3, yaw: 0.4, tumble: 0.55, heading: -0.9 },
  { face: 1, yaw: -0.35, tumble: 0.3, heading: 0.2 },
  { face: 6, yaw: 0.5, tumble: 0.5, heading: 0.7 },
  { face: 4, yaw: 0.2, tumble: 0.6, heading: -0.7 },
];

/** The page's picture: the table's own dice, caught in mid-throw. */
function heroDice() {
  return HERO_DICE.map(({ face, ...attitude }) => {
    const canvas = el("canvas", { width: HERO_PIXELS, height: HERO_PIXELS });
    paintDie(canvas, face, attitude);
    return canvas;
  });
}

/** @type {import("./open-games.js").OpenGame[]} */
let stored = [];
let gamesShown = GAMES_SHOWN;

const playCpu = oneAtATime((/** @type {import("@yachtclub/types").Level} */ level) =>
  start({ mode: "cpu", level }),
);

const playSolo = oneAtATime(async () => {
  const open = !boot.user && soloAmong(tokenGames(), rememberedRuleset().id);
  if (open) location.assign(gamePath(open.id));
  else await start({ mode: "solo" });
});

/** @param {string} ruleset */
function soloNote(ruleset) {
  const open = soloAmong(boot.user ? stored : tokenGames(), ruleset);
  const best = deviceBest(ruleset);
  if (open) return HOME.resumes(open.summary.round);
  if (boot.user) return HOME.rankedSolo;
  return best ? HOME.deviceBest(best.total) : HOME.guestSolo;
}

function render() {
  const { id } = rememberedRuleset();
  for (const radio of find("#rulesets").querySelectorAll("input"))
    radio.checked = radio.value === id;
  for (const link of document.querySelectorAll("a[data-online]:not([data-news])")) {
    link.setAttribute("href", `${link.getAttribute("data-online")}?ruleset=${id}`);
  }
  fill(find("#levels"), levelButtons(playCpu));
  renderOpenGames();
}

async function renderOpenGames() {
  setText(find("#solo-note"), soloNote(rememberedRuleset().id));
  if (!stored.length && !tokenGames().length && find("#resume").hidden) return;
  const { openGameItem } = await import("./open-game-item.js");
  const games = [...stored, ...tokenGames()];
  const items = games.slice(0, gamesShown).map((game) => openGameItem(game, updateOpenGames));
  fill(find("#resume ul"), items);
  find("#more-games").hidden = games.length <= gamesShown;
  setText(find("#more-games"), HOME.moreGames(games.length - items.length));
  find("#resume").hidden = !games.length;
}

async function updateOpenGames() {
  const settled = settleGames();
  try {
    stored = await storedGames();
  } catch (error) {
    toast(messageOf(error));
  }
  // A game that was saved without its owner may turn out to be someone else's.
  if (tokenGames().some((game) => game.owner === undefined)) await settled;
  await renderOpenGames();
}

async function refresh() {
  find(".home").setAttribute("aria-busy", "true");
  render();
  await Promise.all([updateOpenGames(), showDay()]);
  find(".home").removeAttribute("aria-busy");
}

find("#rulesets").addEventListener("change", ({ target }) => {
  setPreference("ruleset", /** @type {HTMLInputElement} */ (target).value);
  render();
});
find("#more-games").onclick = async () => {
  gamesShown = Infinity;
  await renderOpenGames();
  guard(find("#resume"));
  find(`#resume li:nth-child(${GAMES_SHOWN + 1}) a`).focus();
};
find("#solo").onclick = playSolo;
find("#cpu").onclick = () => playCpu("normal");
find("#local").onclick = oneAtATime(async () => (await import("./lineup.js")).askForLineup());
find("#practice").onclick = askForPractice;
addEventListener("pageshow", (event) => event.persisted && refresh());

refresh();
showWaiting();
watchMasterLevel(render);
fill(find("#hero-dice"), heroDice());
