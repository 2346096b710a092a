/** What follows each move: its sound, its flourish, words for a screen reader, and the tab's title. */

import { isLarge } from "../../board/seats.js";
import { motionWanted } from "../../board/tray.js";
import { categoryName } from "../../core/boot.js";
import { later } from "../../core/timers.js";
import { COMMON, gameName, shortName } from "../../strings/common.js";
import { COMMENTARY, TABLE } from "../../strings/table.js";
import { el } from "../../ui/dom.js";
import { setTitle } from "../../ui/title.js";
import { turnText } from "./prompts.js";
import { sounds } from "./sounds.js";

/** @import {RollMove, ScoreMove, View} from "@yachtclub/types" */
/** @import {Table} from "./table.js" */
/** @import {Status} from "./status.js" */

const FLOURISH_MS = { brief: 1300, grand: 2600 };
const CONFETTI = 44;

/**
 * Lights up `backdrop`, which lies under the dice or the text.
 * @param {HTMLElement} backdrop
 * @param {boolean} grand
 * @param {AbortSignal} signal
 */
export function celebrate(backdrop, grand, signal) {
  if (!motionWanted()) return;
  const confetti = Array.from({ length: grand ? CONFETTI : 0 }, () => {
    const piece = el("i");
    for (const name of ["--across", "--late", "--spin"])
      piece.style.setProperty(name, String(Math.random()));
    return piece;
  });
  const burst = el(
    "div",
    { class: grand ? "burst grand" : "burst", "aria-hidden": true },
    confetti,
  );
  backdrop.prepend(burst);
  later(() => burst.remove(), grand ? FLOURISH_MS.grand : FLOURISH_MS.brief, signal);
}

/**
 * @param {Table} table
 * @param {Status} status
 * @param {HTMLElement} felt
 */
export function addFeedback(table, status, felt) {
  /** @type {(text: string, grand: boolean) => void} */
  const flourish = (text, grand) => {
    status.flash(
      { text, tone: grand ? "grand" : "flourish" },
      grand ? FLOURISH_MS.grand : FLOURISH_MS.brief,
    );
    status.say(text);
    celebrate(felt, grand, table.signal);
    sounds[grand ? "fanfare" : "combination"]();
  };

  /** @param {RollMove | ScoreMove} move */
  const moverOf = ({ seat, by }) => {
    const { name, cpu } = table.shown.players[seat];
    return by === "cpu" && !cpu ? COMMENTARY.standIn(shortName(name)) : name;
  };

  /** @param {RollMove} move */
  const rolled = (move) => {
    const { seat, dice, combination } = move;
    const [name, { sheet }] = [moverOf(move), table.shown.players[seat]];
    if (!table.isPad)
      status.say(COMMENTARY.rolled(name, COMMON.faces(dice), table.shown.rolls_left));
    const allAlike = new Set(dice).size === 1;
    if (combination && (allAlike || sheet[combination] === null)) {
      flourish(TABLE.flourish(categoryName(table.ruleset, combination)), allAlike);
    }
  };

  /** @type {(move: ScoreMove, before: View) => void} */
  const scored = (move, before) => {
    const { seat, by, category, points } = move;
    const [name, { total, bonus }] = [moverOf(move), table.shown.players[seat]];
    const prefix = by === "timeout" ? COMMENTARY.timedOut : "";
    const text = prefix + COMMENTARY.scored(name, categoryName(table.ruleset, category), points);
    status.say(text + COMMENTARY.total(total));
    sounds.score(points);
    const goesOn = table.shown.status === "playing";
    const isOpponent = table.seats.length > 0 && !table.seats.includes(seat);
    const bonusText = isOpponent ? TABLE.opponentsBonus : TABLE.bonusWon;
    if (bonus > before.players[seat].bonus)
      flourish(bonusText(bonus, isLarge(table.shown) ? name : TABLE.opponent), false);
    else if (goesOn && (prefix || by === "cpu" || !table.seats.includes(seat)))
      status.flash({ text }, FLOURISH_MS.grand);
    if (goesOn && table.shown.players.length > 1) status.say(turnText(table));
  };

  table.on("move", (move, before) => {
    if (table.seats.includes(move.seat)) status.endFlash();
    if (move.type === "roll") rolled(move);
    if (move.type === "score") scored(move, before);
  });
  table.on("tap", (kept) => {
    sounds.tap(kept);
    status.say(
      COMMENTARY.kept(COMMON.faces(table.held.map((slot) => table.shown.dice?.[slot] ?? 0))),
    );
  });
  announceTurns(table);
}

/**
 * Announces the player's turn in the title and by a sound, in case they are in another tab.
 * @param {Table} table
 */
function announceTurns(table) {
  const title = `${table.ruleset.name}・${gameName(table.view)}｜${COMMON.site}`;
  const hasOpponent = table.seats.length === 1 && table.view.players.length > 1;
  let called = table.isOwnTurn;
  table.on("render", () => {
    const due = hasOpponent && table.isOwnTurn && table.shown.match?.started !== false;
    const wanted = due ? `● ${TABLE.yourTurn}｜${COMMON.site}` : title;
    setTitle(wanted);
    if (due && !called) later(sounds.yourTurn, FLOURISH_MS.brief / 4, table.signal);
    called = due;
  });
}
