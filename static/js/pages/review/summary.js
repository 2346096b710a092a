/** The top of the review: the sentence, each player's figures, and the costliest decisions. */

import { toneOf } from "../../coach/figures.js";
import { lessonLink, whyView } from "../../coach/why.js";
import { OPTIONS } from "../../strings/coach.js";
import { gameName, signed } from "../../strings/common.js";
import { RESULT } from "../../strings/result.js";
import { PRAISE, REVIEW } from "../../strings/review.js";
import { el, fill, find } from "../../ui/dom.js";
import { flatDice, icon } from "../../ui/icons.js";
import { setSentence, withNames } from "../../ui/names.js";
import { playerName } from "../../ui/people.js";
import { isJudged } from "./game.js";
import { headline } from "./headline.js";
import { praise } from "./praise.js";
import { comparison, endingText, judgement, nameTag, retryButton } from "./widgets.js";

/** @import {Decision} from "@yachtclub/types" */
/** @import {ReviewedGame} from "./game.js" */

const COSTLIEST_SHOWN = 3;

/** @param {ReviewedGame} game */
function figuresTable(game) {
  const columns = [REVIEW.player, REVIEW.total, REVIEW.luck, REVIEW.loss, REVIEW.accuracy];
  const { players, ruleset } = game.final;
  const rows = game.seats.map((seat, side) => {
    const { luck, loss, accuracy } = game.figuresOf(seat);
    return el(
      "tr",
      {},
      el(
        "th",
        { scope: "row", "data-side": side },
        playerName(players[seat], { company: players, ruleset }),
      ),
      el("td", { class: "standing-total" }, players[seat].total),
      el("td", { "data-tone": toneOf(luck) }, signed(luck)),
      el("td", {}, signed(-loss)),
      el("td", {}, REVIEW.percent(accuracy)),
    );
  });
  const head = columns.map((label) => el("th", { scope: "col" }, label));
  return el(
    "table",
    { class: "standings" },
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows),
  );
}

/**
 * @param {ReviewedGame} game
 * @param {Decision} decision
 * @param {boolean} open
 * @param {(move: number) => void} showMove
 */
function decisionCard(game, decision, open, showMove) {
  const { move, seat, round, dice, rolls_left } = decision;
  const pair = comparison(game, decision);
  pair.prepend(
    el("dt", {}, OPTIONS.rolled),
    el(
      "dd",
      {},
      flatDice([...dice].sort()),
      el("span", { class: "muted small" }, REVIEW.rollsLeft(rolls_left)),
    ),
  );
  return el(
    "details",
    { class: "card decision", "data-move": move, open },
    el(
      "summary",
      { class: "decision-head" },
      el("h3", {}, REVIEW.round(round)),
      !game.isSolo && game.ownSeats.length !== 1 && nameTag(game, seat),
      judgement(decision),
      icon("right"),
    ),
    pair,
    whyView(decision.why, game.ruleset),
    el(
      "div",
      { class: "decision-actions" },
      retryButton(game, decision),
      el(
        "button",
        { type: "button", class: "button quiet", onclick: () => showMove(move) },
        REVIEW.showOnTable,
      ),
      lessonLink(decision.lesson),
    ),
  );
}

/**
 * A player is shown their own decisions, and a visitor everyone's.
 * @param {ReviewedGame} game
 * @param {(move: number) => void} showMove
 */
function costliest(game, showMove) {
  const seats = game.ownSeats.length ? game.ownSeats : game.seats;
  const judged = seats.flatMap((seat) => game.decisionsOf(seat)).filter(isJudged);
  if (!judged.length) return el("p", { class: "card empty" }, REVIEW.noDecisions);
  const cards = judged
    .filter((decision) => decision.mark !== "best")
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST_SHOWN)
    .map((decision, rank) => decisionCard(game, decision, rank === 0, showMove));
  if (!cards.length) return el("p", { class: "notice good" }, REVIEW.flawless);
  return el("div", { class: "stack" }, cards);
}

/**
 * On a shared device and for a visitor, it is for the best-placed person.
 * @param {ReviewedGame} game
 * @param {(move: number) => void} showMove
 */
function showPraise(game, showMove) {
  const { players, mode } = game.final;
  const isOwn = game.ownSeats.length === 1 && mode !== "local";
  const people = game.seats.filter((seat) => !players[seat].cpu);
  const [seat = 0] = isOwn
    ? game.ownSeats
    : people.sort((a, b) => (players[a].place ?? 0) - (players[b].place ?? 0));
  const previewsAt = (/** @type {number} */ move) => game.views[move].previews;
  const found = praise(game.decisionsOf(seat), previewsAt, game.ruleset.categories);
  if (!found) return;
  const show = { type: "button", class: "button quiet", onclick: () => showMove(found.move) };
  fill(
    find("#praise"),
    el(
      "h2",
      {},
      icon("star"),
      isOwn ? PRAISE.title : withNames(PRAISE.titleFor(game.addressOf(seat))),
    ),
    el("button", show, REVIEW.showOnTable),
    el("p", {}, found.text),
  );
}

/**
 * @param {ReviewedGame} game
 * @param {(move: number) => void} showMove
 */
export function showSummary(game, showMove) {
  const note = (game.final.retried ? REVIEW.retried : "") + endingText(game);
  const [player] = game.final.players;
  const whose =
    game.isSolo && !game.ownSeats.length ? `${player.name}${RESULT.recordOf(player)}・` : "";
  setSentence(find("#game-name"), `${whose}${game.ruleset.name}・${gameName(game.final)}`);
  showPraise(game, showMove);
  setSentence(find("#headline"), headline(game));
  fill(
    find("#standings"),
    figuresTable(game),
    note && el("p", { class: "small muted" }, withNames(note)),
  );
  find("#welcome").hidden = game.ownSeats.length > 0 || !game.isPublic;
  find("#costliest").append(costliest(game, showMove));
}
