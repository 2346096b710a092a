/** The result. It takes the tray's place, so that both sheets stay in view. */

import { isLarge, seatOrder, withRival } from "../../board/seats.js";
import { checkDice } from "../../coach/finding.js";
import { boot } from "../../core/boot.js";
import { gamePath, isRecord, reviewPath } from "../../core/games.js";
import { deviceBest, isGuestSolo } from "../../core/saved-games.js";
import { gameName } from "../../strings/common.js";
import { RESULT } from "../../strings/result.js";
import { el, find } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { share } from "../../ui/share.js";
import { guardArrivals } from "../../ui/tap-guard.js";
import { button } from "../../ui/widgets.js";
import { seeToArchiving } from "./archiving.js";
import { celebrate } from "./feedback.js";
import { playAgain } from "./leaving.js";
import { addNextMatch } from "./next-match.js";
import { podium } from "./podium.js";
import { sounds } from "./sounds.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
function outcome({ shown: view, seats }) {
  const { ended, winners, players } = view;
  if (view.deal && !view.practice && ended === "abandoned")
    return { headline: RESULT.tooLate, happy: false };
  if (ended === "void" || ended === "abandoned") return { headline: RESULT[ended], happy: false };
  if (view.deal && ended === "resigned") return { headline: RESULT.gaveUp, happy: false };
  if (players.length === 1) {
    const best =
      seats.length > 0 && (view.personal_best || deviceBest(view.ruleset)?.game === view.id);
    if (view.rival && seats.length && !best) {
      const lead = players[0].total - view.rival.total;
      return { headline: RESULT.againstRecord(lead), happy: lead > 0 };
    }
    return { headline: best ? RESULT.newBest : RESULT.soloDone, happy: best };
  }
  if (isLarge(view)) {
    const own = view.mode === "local" ? undefined : players[seats[0]]?.place;
    const names = winners.map((seat) => players[seat].name);
    return {
      headline: own ? RESULT.ownPlace(own) : RESULT.champions(names),
      happy: (own ?? 1) === 1,
    };
  }
  if (winners.length > 1) return { headline: RESULT.draw, happy: false };
  if (seats.length !== 1) return { headline: RESULT.winner(players[winners[0]].name), happy: true };
  const won = winners[0] === seats[0];
  return { headline: won ? RESULT.win : RESULT.loss, happy: won };
}

/** How the game ended, and what it counts for. @param {Table} table */
function notes({ shown: view, transport, seats, moves }) {
  let loser = view.players.find((_, seat) => !view.winners.includes(seat))?.name ?? "";
  if (seats.length === 1) loser = view.winners.includes(seats[0]) ? RESULT.opponent : RESULT.you;
  if (isLarge(view)) return view.ended === "abandoned" && view.match ? [RESULT.allLeft] : [];
  const guest = isGuestSolo(view) && transport.hasToken;
  const best = guest && deviceBest(view.ruleset);
  return [
    view.ended === "resigned" && !view.deal && RESULT.resigned(loser),
    view.ended === "forfeit" &&
      (moves.at(-1)?.by === "timeout" ? RESULT.timedOut : RESULT.left)(loser),
    view.ended === "void" && RESULT.voidNote,
    best && RESULT.deviceBest(best.total),
    guest && RESULT.guest,
    view.practice && RESULT.practice,
    view.rival && !(guest || view.ranked || view.deal) && RESULT.unranked,
    view.ranked &&
      view.ended === "completed" &&
      el("a", { href: `/ranking?ruleset=${view.ruleset}` }, RESULT.ranked),
  ].map((note) => note && el("span", {}, note));
}

/**
 * @param {Table} table
 * @param {number[]} totals
 */
function shareResult({ shown: view, ruleset }, totals) {
  const isPublic = view.match || view.ranked;
  const url = new URL(isPublic ? gamePath(view.id) : "/", location.href).href;
  return share({ text: RESULT.shareText(ruleset.name, gameName(view), totals), url });
}

/** @param {Table} table */
async function verification({ shown: view, transport, moves, seats }) {
  // A socket can skip moves, which leaves holes in the list.
  const complete = Object.keys(moves).length === view.version;
  const all = complete
    ? moves
    : await transport.load().then(
        (update) => update.moves,
        () => null,
      );
  const { finding, label } = await checkDice(view, all ?? null, seats);
  return el("a", { href: "/fair", class: "finding", "data-finding": finding }, label());
}

/**
 * @param {Table} table
 * @param {boolean} justEnded False when an old game is opened.
 */
function showResult(table, justEnded) {
  const { shown: view, seats } = table;
  const { headline, happy } = outcome(table);
  const columns = withRival(view, view.rival);
  const totals = seatOrder(columns, table.first).map((seat) => columns.players[seat].total);
  const isAttempt = view.deal && !view.practice;
  const heading = el("h2", { tabindex: -1, class: isLarge(view) && "ellipsis" }, headline);
  const check = el("p", { class: "result-check", role: "status" });
  const again = seats.length
    ? button(RESULT.again, () => playAgain(view), "primary")
    : isRecord(view)
      ? button(
          RESULT.playRecord,
          async () => (await import("../../deals/records.js")).playRecord(view.id, view.ruleset),
          "primary",
        )
      : el("a", { class: "button primary", href: "/" }, RESULT.playToo);
  const panel = el(
    "section",
    { class: "result", "data-result": view.ended, "data-happy": happy, "aria-label": RESULT.label },
    el(
      "div",
      { class: "result-summary" },
      heading,
      isLarge(view) && view.winners.length > 0 && podium(view, table.first),
      !isLarge(view) &&
        totals.some(Boolean) &&
        el(
          "p",
          { class: "result-totals" },
          totals.map((total, side) => el("b", { "data-side": side }, total)),
          totals.length === 1 && el("small", {}, RESULT.points),
        ),
      el("p", { class: "result-notes" }, notes(table)),
      check,
    ),
    el(
      "div",
      { class: "result-actions" },
      view.rolls > 0 &&
        el("a", { class: "button", href: reviewPath(view.id) }, icon("chart"), RESULT.review),
      view.rolls > 0 &&
        view.winners.length > 0 &&
        !isAttempt &&
        el(
          "button",
          { type: "button", class: "button", onclick: () => shareResult(table, totals) },
          icon("share"),
          RESULT.share,
        ),
      // An online match puts its rematch here, and a deal the way to its results.
      el("div", { class: "result-again" }, !(view.match && seats.length) && !isAttempt && again),
    ),
  );
  find("#tray").hidden = find("#bar").hidden = true;
  find("#bar").after(panel);
  guardArrivals(panel);
  if (view.rolls) verification(table).then((finding) => check.append(finding));
  if (!justEnded) return;
  heading.focus();
  // The grade is a nicety, and the training page has it too.
  if (
    boot.user &&
    seats.length &&
    view.ended === "completed" &&
    !view.practice &&
    view.mode !== "local"
  )
    import("./promotion.js")
      .then(({ showPromotion }) => showPromotion(view, panel))
      .catch(() => {});
  if (happy) celebrate(panel, true);
  sounds[happy ? "fanfare" : "ending"]();
}

/**
 * Shows the result when the game has ended, and the tray again after an undo.
 * @param {Table} table
 * @param {import("./status.js").Status} status
 * @param {import("../../board/tray.js").Tray} tray
 */
export function addResult(table, status, tray) {
  let seenLive = false;
  seeToArchiving(table, status);
  addNextMatch(table, status);
  table.on("render", () => {
    const live = table.shown.status === "playing";
    const panel = document.querySelector("[data-result]");
    seenLive ||= live;
    if (!live && !panel) showResult(table, seenLive);
    if (live && panel) {
      panel.remove();
      find("#tray").hidden = find("#bar").hidden = false;
      tray.fit();
    }
  });
}
