/** Stands in for any page while the server does not answer, and gives way to it when it does. */

import { SILENCE_MS } from "../../core/api.js";
import { gamePath } from "../../core/games.js";
import { navigate } from "../../core/navigation.js";
import { rememberedRuleset, setPreference } from "../../core/preferences.js";
import { savedGame } from "../../core/saved-games.js";
import { poll } from "../../core/timers.js";
import { COMMON } from "../../strings/common.js";
import { DEVICE } from "../../strings/device.js";
import { fill, find, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { setTitle } from "../../ui/title.js";
import { askForLineup, askForPad } from "../home/lineup.js";
import { openGameItem } from "../home/open-game-item.js";
import { soloAmong, tokenGames } from "../home/open-games.js";
import { start } from "../home/setup.js";

const LOOK_EVERY_MS = 3000;

/** @param {AbortSignal} signal */
async function returnIfOnline(signal) {
  const reply = await fetch("/api/session", { signal: AbortSignal.timeout(SILENCE_MS) }).catch(
    () => null,
  );
  if (!reply?.headers.has("Yacht-Build") || signal.aborted) return;
  if (document.querySelector("dialog[open]")) return;
  // A form's post or a download cannot be asked for again from here.
  if (/^\/(auth\/|api\/|offline)/.test(location.pathname)) location.replace("/");
  else location.reload();
}

function showOpenGames() {
  const games = tokenGames().filter(({ id }) => savedGame(id)?.device);
  fill(
    find("#resume ul"),
    games.map((game) => openGameItem(game, showOpenGames)),
  );
  find("#resume").hidden = !games.length;
}

async function playSolo() {
  const open = soloAmong(tokenGames(), rememberedRuleset().id);
  if (open) navigate(gamePath(open.id));
  else await start({ mode: "solo" });
}

/** @type {(screen: HTMLElement, signal: AbortSignal) => void} */
export function mountOffline(screen, signal) {
  const template = /** @type {HTMLTemplateElement} */ (find("#offline-screen"));
  screen.append(document.importNode(template.content, true));
  setTitle(`${DEVICE.offline}｜${COMMON.site}`);
  setText(find("#waits"), DEVICE.waits);
  find("#waits").hidden = location.pathname === "/";
  for (const radio of find("#rulesets").querySelectorAll("input")) {
    radio.checked = radio.value === rememberedRuleset().id;
    radio.onchange = () => setPreference("ruleset", radio.value);
  }
  find("#solo").onclick = oneAtATime(playSolo);
  find("#local").onclick = askForLineup;
  find("#pad").onclick = askForPad;
  showOpenGames();
  const look = poll(() => returnIfOnline(signal), LOOK_EVERY_MS, signal);
  addEventListener("online", look, { signal });
}
