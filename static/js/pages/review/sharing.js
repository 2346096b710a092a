/** The review's last card: sharing a link, downloading the game file, and the dice check. */

import { checkDice } from "../../coach/finding.js";
import { canBeRival, dealPath } from "../../core/games.js";
import { playRival } from "../../deals/rivals.js";
import { gameName } from "../../strings/common.js";
import { scoreInWords } from "../../strings/result.js";
import { FINDING_DETAILS, SHARING } from "../../strings/review.js";
import { el, fill, find, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { copyLink, share } from "../../ui/share.js";
import { link } from "../../ui/widgets.js";
import { stepPath } from "./replay-controls.js";

/** @import {ReviewedGame} from "./game.js" */
/** @import {Replay} from "./replay.js" */

/** A browser may still be reading the file after the click has returned. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {ReviewedGame} game
 * @param {Replay} replay
 */
function sharing({ isPublic, final, ruleset, ownSeats }, replay) {
  const results = final.deal && !final.practice && dealPath(final.deal);
  if (results) return [link(SHARING.dealResults, results)];
  if (!isPublic) return [el("p", { class: "small muted" }, icon("lock"), SHARING.isPrivate)];
  const score = scoreInWords(final, ownSeats[0]);
  const text = SHARING.shareText(`${ruleset.name}・${gameName(final)}`, score);
  const shareGame = () => share({ text, url: location.pathname });
  const copyStep = () => copyLink(stepPath(replay));
  const button = { type: "button", class: "button" };
  return [
    el("button", { ...button, onclick: shareGame }, icon("share"), SHARING.share),
    el("button", { ...button, onclick: copyStep }, icon("link"), SHARING.copyMove),
    el("p", { class: "small muted" }, SHARING.isPublic),
  ];
}

/** @param {ReviewedGame} game */
async function download(game) {
  const gameFile = JSON.stringify(await game.fetchGameFile(), null, 1);
  const href = URL.createObjectURL(new Blob([gameFile], { type: "application/json" }));
  el("a", { href, download: `yachtclub-${game.final.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {ReviewedGame} game */
async function showFinding({ final, moves, ownSeats }) {
  const { finding, label } = await checkDice(final, moves, ownSeats);
  fill(find("#finding-badge"), el("a", { href: "/fair", "data-finding": finding }, label()));
  fill(find("#finding-title"), label());
  setText(find("#finding-text"), FINDING_DETAILS[finding]);
}

/**
 * @param {ReviewedGame} game
 * @param {Replay} replay
 */
export function showSharing(game, replay) {
  fill(find("#sharing"), sharing(game, replay));
  find("#download").onclick = oneAtATime(() => download(game));
  const { id, ruleset } = game.final;
  find("#play-record").hidden = !canBeRival(game.final);
  find("#play-record").classList.toggle("primary", !game.ownSeats.length);
  find("#play-record").onclick = oneAtATime(() => playRival(id, ruleset));
  return showFinding(game);
}
