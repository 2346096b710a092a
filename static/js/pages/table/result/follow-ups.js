/** What the status line says and offers once a game has ended. */

import { boot } from "../../../core/boot.js";
import { gamePath } from "../../../core/games.js";
import { savedGame } from "../../../core/saved-games.js";
import { read, write } from "../../../core/storage.js";
import { later } from "../../../core/timers.js";
import { busiest, watchWaiting } from "../../../core/waiting.js";
import { settleGames } from "../../../device/settling.js";
import { COMMON } from "../../../strings/common.js";
import { RESULT } from "../../../strings/result.js";
import { find } from "../../../ui/dom.js";
import { button, link } from "../../../ui/widgets.js";

/** @import {Status} from "../status.js" */
/** @import {Table} from "../table.js" */

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15000;

/** Sees a finished game into its owner's history. @type {(table: Table, status: Status) => void} */
export function seeToArchiving(table, status) {
  const pending = () => table.shown.status === "finished" && savedGame(table.view.id)?.unarchived;
  let wait = FIRST_WAIT_MS;
  let asking = false;
  const ask = async () => {
    await settleGames();
    wait = pending() ? Math.min(2 * wait, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    asking = false;
    table.render();
  };
  const isOnDevice = table.view.rolled_by !== "server";
  const message = () => {
    if (!pending() || !savedGame(table.view.id)?.owner) return null;
    if (!isOnDevice) return { text: RESULT.archiving };
    // It has yet to be sent for the first time, which usually works.
    return wait > FIRST_WAIT_MS ? { text: RESULT.waitsForNetwork } : null;
  };
  status.add("note", message, { spoken: true });
  table.on("render", () => {
    if (asking || !pending()) return;
    asking = true;
    later(ask, wait, table.signal);
  });
}

/** @type {(table: Table, status: Status, newGrade: () => string | null) => void} */
export function tellPromotion(table, status, newGrade) {
  const control = () => link(RESULT.toGrade, `/training?ruleset=${table.view.ruleset}`);
  /** @returns {import("../status.js").Message | null} */
  const message = () => {
    const grade = newGrade();
    return grade ? { text: RESULT.promoted(grade), tone: "tip", control } : null;
  };
  status.add("tip", message, { spoken: true });
}

/**
 * A nickname account without a code lives in this browser alone, so the browser can tell which game
 * was its first. An offer that a more urgent message kept from showing is made after the next.
 * @type {(table: Table, status: Status) => void}
 */
export function offerTransferCode(table, status) {
  const offer = { user: boot.user?.id, game: table.view.id };
  const make = async () => {
    await (await import("../../../session/transfer-code.js")).makeTransferCode();
    table.render();
  };
  const control = () => {
    write("code-offer", offer);
    return button(RESULT.toTransferCode, make);
  };
  const message = () => {
    if (!boot.user?.nickname_only || boot.user.has_transfer_code) return null;
    if (!table.seats.length || !table.shown.winners.length) return null;
    const made = read("code-offer");
    const isDue = made.user !== offer.user || made.game === offer.game;
    return isDue ? { text: RESULT.keepAccount, control } : null;
  };
  status.add("tip", message, { spoken: true });
}

/** The last table on this page had the way back, so a rematch or the next match takes it over. */
let carriesWayBack = false;

/**
 * The way back to the game that was left for a match. It is a note and a link of its own, so that
 * no message about the match takes its place.
 * @type {(table: Table, status: Status, hasTip: () => boolean) => void}
 */
export function offerWayBack(table, status, hasTip) {
  const { id, match, ended } = table.view;
  const left = read("left");
  const takesOver = carriesWayBack && Boolean(match) && !ended && table.seats.length > 0;
  if (takesOver) write("left", { ...left, match: id });
  carriesWayBack = takesOver || left.match === id;
  if (!carriesWayBack) return;

  const isOffered = () => table.shown.status === "finished" && savedGame(left.game)?.summary.open;
  const wayBack = link(RESULT.resume, gamePath(left.game), "way-back");
  status.add("note", () => (isOffered() && !hasTip() ? { text: RESULT.leftGame } : null));
  table.on("render", () => {
    if (!isOffered()) wayBack.remove();
    else if (!wayBack.isConnected) find("#status").append(wayBack);
  });
}

/** The match with whoever waits. @type {(table: Table, status: Status) => void} */
export function offerNextGame(table, status) {
  /** @type {Record<string, number> | undefined} */
  let waiting;
  status.add("tip", () => {
    if (table.shown.status !== "finished") return null;
    const offer = busiest(waiting ?? {}, table.view.ruleset);
    return offer && { text: offer.text, control: () => link(COMMON.join, offer.href) };
  });
  table.on("render", () => {
    if (waiting || table.shown.status !== "finished") return;
    waiting = {};
    watchWaiting((counts) => {
      waiting = counts;
      table.render();
    }, table.signal);
  });
}
