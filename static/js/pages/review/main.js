/** The review page: loads a finished game, and lays out its report beside its replay. */

import { motionWanted } from "../../board/tray.js";
import { fill, find } from "../../ui/dom.js";
import { breakdowns } from "./breakdown.js";
import { loadGame } from "./game.js";
import { loadErrorCard, unplayedCard } from "./load-error.js";
import { Replay } from "./replay.js";
import { addControls, linkedStep } from "./replay-controls.js";
import { showSharing } from "./sharing.js";
import { showSummary } from "./summary.js";
import { turnList } from "./turns.js";

function revealReplay() {
  const panel = find("#replay");
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest", behavior: motionWanted() ? "smooth" : "instant" });
}

/** @param {import("./game.js").ReviewedGame} game */
function show(game) {
  if (!game.final.rolls && !game.review.decisions.length)
    return fill(find("#waiting-message"), unplayedCard(game));
  find("#waiting").hidden = true;
  find("#review").hidden = false;
  const replay = new Replay(game);
  /** @param {number} step */
  const showMove = (step) => {
    replay.go(step);
    revealReplay();
  };
  addControls(replay);
  showSummary(game, showMove);
  fill(find("#breakdowns"), breakdowns(game));
  find("#turns > div").append(turnList(game, showMove));
  showSharing(game, replay);
  find("#watch").onclick = () => {
    showMove(0);
    replay.togglePlay();
  };

  const linked = linkedStep();
  if (linked === null) replay.go(replay.last);
  else showMove(linked);
}

const id = find("#review").dataset.game ?? "";
loadGame(id).then(show, (error) => fill(find("#waiting-message"), loadErrorCard(id, error)));
