/** The home page. */

import { messageOf } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { gamePath, openStoredGames } from "../../core/games.js";
import { rememberedRuleset, setPreference } from "../../core/preferences.js";
import { deviceBest } from "../../core/saved-games.js";
import { settleGames } from "../../device/settling.js";
import { HOME } from "../../strings/home.js";
import { fill, find, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { openDialog, toast } from "../../ui/overlays.js";
import { showDay, showList } from "./day.js";
import { offerHomeScreen } from "./home-screen.js";
import { soloAmong, storedGames, tokenGames } from "./open-games.js";
import { levelButtons, start, watchMasterLevel } from "./setup.js";

const GAMES_SHOWN = 3;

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
  if (boot.user) return boot.user.limited ? HOME.limitedSolo : HOME.rankedSolo;
  return best ? HOME.deviceBest(best.total) : HOME.guestSolo;
}

function render() {
  const { id } = rememberedRuleset();
  for (const radio of find("#rulesets").querySelectorAll("input"))
    radio.checked = radio.value === id;
  fill(find("#levels"), levelButtons(playCpu));
  renderOpenGames();
}

async function renderOpenGames() {
  setText(find("#solo-note"), soloNote(rememberedRuleset().id));
  if (!stored.length && !tokenGames().length && find("#resume").hidden) return;
  const { openGameItem } = await import("./open-game-item.js");
  const games = [...stored, ...tokenGames()];
  const items = games.slice(0, gamesShown).map((game) => openGameItem(game, updateOpenGames));
  setText(find("#more-games"), HOME.moreGames(games.length - items.length));
  showList(find("#resume"), items, games.length > gamesShown);
}

async function updateOpenGames() {
  const settled = settleGames();
  try {
    const [open, awaited] = await Promise.all([
      openStoredGames(),
      boot.user && import("./awaited.js"),
    ]);
    stored = storedGames(open);
    awaited?.showGames(open);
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

function askHowToPlay() {
  const { lobby } = find("#together").dataset;
  if (lobby) return location.assign(lobby);
  const { content } = /** @type {HTMLTemplateElement} */ (find("#ways-to-play"));
  const dialog = openDialog(HOME.howToPlay, content.cloneNode(true));
  // Back should find the page, and not the question.
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

find("#rulesets").addEventListener("change", ({ target }) => {
  setPreference("ruleset", /** @type {HTMLInputElement} */ (target).value);
  render();
});
find("#more-games").onclick = async () => {
  gamesShown = Infinity;
  await renderOpenGames();
  find(`#resume li:nth-child(${GAMES_SHOWN + 1}) a`).focus();
};
find("#solo").onclick = playSolo;
find("#cpu").onclick = () => playCpu("normal");
find("#local").onclick = oneAtATime(async () => (await import("./lineup.js")).askForLineup());
find("#practice").onclick = oneAtATime(async () =>
  (await import("./practice.js")).askForPractice(),
);
document.getElementById("together")?.addEventListener("click", askHowToPlay);
addEventListener("pageshow", (event) => event.persisted && refresh());

if (find("#solo").hasAttribute("data-tapped")) playSolo();
refresh();
watchMasterLevel(render);
import("./hero-dice.js").then(({ heroDice }) => fill(find("#hero-dice"), heroDice()));
import("./waiting.js").then(({ showWaiting }) => showWaiting());
addEventListener("online", updateOpenGames);
offerHomeScreen();
if (boot.user) {
  import("./friends-online.js").then(({ showFriendsOnline }) => showFriendsOnline());
  import("./staying-current.js").then(({ stayCurrent }) => stayCurrent(updateOpenGames));
}
