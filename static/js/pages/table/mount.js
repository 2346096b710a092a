/** Mounts a table: loads its game, lays out the parts, and renders them all from one state. */

import { Columns } from "../../board/columns.js";
import { openHelp } from "../../board/help.js";
import { Scoreboard } from "../../board/scoreboard.js";
import { isLarge, ownSeats, seatOrder, withRival } from "../../board/seats.js";
import { Sheet } from "../../board/sheet.js";
import { Tray } from "../../board/tray.js";
import { request } from "../../core/api.js";
import { boot, rulesetOf } from "../../core/boot.js";
import { liveTournamentOf } from "../../core/games.js";
import { isOwn } from "../../core/identity.js";
import { noteNames } from "../../core/known-names.js";
import { takeOpening } from "../../core/openings.js";
import { isGuestAttempt, savedGame, savedGames } from "../../core/saved-games.js";
import { settleGames } from "../../device/settling.js";
import { gameName } from "../../strings/common.js";
import { TABLE } from "../../strings/table.js";
import { el, find, setAttributes, setText } from "../../ui/dom.js";
import { guard } from "../../ui/tap-guard.js";
import { addFeedback } from "./feedback.js";
import { addKeyboard } from "./keyboard.js";
import { addLeaveButton } from "./leaving.js";
import { showLoadError, showOthersGame } from "./load-error.js";
import { openMenu } from "./menu.js";
import { addPrompts, ownTurnText } from "./prompts.js";
import { sounds } from "./sounds.js";
import { Status } from "./status.js";
import { followOtherTabs } from "./storage-sync.js";
import { Table } from "./table.js";
import { transportFor } from "./transport.js";

/** @param {Table} table */
function renderRollButton({ shown, isOwnTurn, isWaiting, canRoll, first }) {
  const button = find("#roll");
  const again = isOwnTurn && shown.dice;
  setText(find("b", button), again ? TABLE.reroll : TABLE.roll);
  let note = isLarge(shown) ? TABLE.othersTurn : TABLE.theirTurn;
  if (isWaiting || shown.ended) note = TABLE.notYet;
  else if (isOwnTurn) note = TABLE.rollsLeft(shown.rolls_left);
  else if (shown.dice) note = TABLE.theirRollsLeft(shown.rolls_left);
  setText(find("small", button), note);
  setAttributes(button, {
    disabled: !canRoll,
    "data-side": seatOrder(shown, first).indexOf(shown.turn),
  });
}

/** A watcher has no roll button to read this from. @param {Table} table */
function addRollsLeft(table) {
  const badge = el("b", { class: "rolls-left" });
  find("#status").after(badge);
  table.on("render", () => {
    badge.hidden = table.shown.status !== "playing";
    setText(badge, TABLE.rollsLeft(table.shown.rolls_left));
  });
}

/**
 * @param {Table} table
 * @param {import("./playback.js").Surface} tray
 * @param {Status} status
 */
function layOut(table, tray, status) {
  const { first } = table;
  const large = isLarge(table.view) ? new Columns() : undefined;
  const onPick = (/** @type {number} */ seat) => {
    large?.pick(seat);
    table.render();
  };
  // The column stays as it last was if its player is deleted, or the database is away.
  let { rival } = table.view;
  const scoreboard = new Scoreboard(withRival(table.view, rival), { first, onPick });
  const sheet = new Sheet(withRival(table.view, rival), {
    first,
    onPick: (category) => table.pick(category),
    onHelp: (category) => openHelp(table.ruleset, category),
  });
  find("#scoreboard").append(scoreboard.element);
  find("#sheet").append(sheet.element);
  find("#tray").append(tray.element);
  find("#roll").onclick = (click) => table.roll(click);
  find("#menu").onclick = () => openMenu(table);
  find("#bar").hidden = !table.seats.length;
  if (!table.seats.length) addRollsLeft(table);

  table.on("render", () => {
    const { shown, ownSeat } = table;
    // Once a game on one device is over, no seat is more the reader's than another.
    const reader = shown.ended && table.seats.length > 1 ? undefined : ownSeat;
    const columns = large?.shown(shown, reader, table.isOwnTurn);
    rival &&=
      shown.rival ?? (shown.rival_gone ? { ...rival, name: TABLE.gone, user: null } : rival);
    const round = Math.max(1, Math.min(shown.round, table.openRound));
    scoreboard.render({ ...withRival(shown, rival), round }, { away: table.away, columns });
    sheet.render(withRival(shown, rival), {
      own: ownSeat,
      columns,
      enabled: table.canAct,
      selected: table.playback.gesture.category ?? table.selected,
      entries: table.moves.filter((move) => move.type === "score"),
    });
    tray.render(shown, { held: table.held, enabled: table.canKeep });
    renderRollButton(table);
    status.render();
    setAttributes(find("#table"), {
      "data-version": shown.version,
      "data-over-days": table.view.match?.over_days,
      "data-busy": table.sending || table.playback.busy,
    });
  });
}

/**
 * A new game's first roll does not wait for the code of its result.
 * @param {Table} table
 * @param {Status} status
 * @param {import("./playback.js").Surface} tray
 */
async function addResultLater(table, status, tray) {
  const until = (/** @type {() => boolean} */ reached) =>
    new Promise((resolve) => table.on("render", () => reached() && resolve(null)));
  const ended = () => table.shown.status === "finished";
  const ending = until(ended);
  await until(() => table.view.version > 1 || ended());
  try {
    const { addResult } = await import("./result/main.js");
    if (table.signal.aborted) return;
    addResult(table, status, tray);
    table.render();
  } catch {
    // A browser never tries a failed import again.
    await ending;
    location.reload();
  }
}

/** While the database is down, a signed-in player's page is drawn as a guest's. */
function isSignedOut() {
  return request("GET /api/session", { retry: false }).then(
    ({ player }) => player === "guest",
    () => false,
  );
}

/** @type {(id: string, signal: AbortSignal) => Promise<Table | void>} */
async function open(id, signal) {
  const saved = savedGame(id);
  if (boot.user && saved && isGuestAttempt(saved))
    await (await import("../../deals/attempts.js")).claimAttempts();
  const transport = await transportFor(id);
  /** @type {import("./transport.js").Update} */
  const opening = takeOpening(id) ?? (await transport.load());
  const { game, owner } = opening;
  // A game that shows no living account, such as a deleted player's, is open to a guest.
  const isOthers =
    !isOwn({ owner }) &&
    (boot.user || saved?.device || (game.players[0]?.user && (await isSignedOut())));
  const watching = !ownSeats(game, transport.hasToken).length && game.status === "playing";
  const tournamentId = liveTournamentOf(game);
  const [online, tournament, large, practice, rivalAndDeal, result, days, pad] = await Promise.all([
    (watching || tournamentId || (boot.user && game.match)) && import("./online/main.js"),
    tournamentId && import("./online/tournament.js"),
    isLarge(game) && import("./large-table.js"),
    game.practice && transport.hasToken && import("./practice.js"),
    !tournamentId && (game.deal || game.rival || game.rival_gone) && import("./rival-and-deal.js"),
    !tournamentId && (game.match || game.version > 0) && import("./result/main.js"),
    game.match?.over_days && import("./days/main.js"),
    game.rolled_by === "hand" && saved?.device && import("./pad/main.js"),
  ]);
  if (signal.aborted) return;
  if (isOthers) return showOthersGame();

  noteNames(game.players.map(({ name }) => name));
  const keypad = pad && new pad.Keypad(signal);
  const tray =
    keypad ||
    new Tray({
      caption: game.deal?.date
        ? gameName(game)
        : `${rulesetOf(game.ruleset).name}・${gameName(game)}`,
      onTap: (slot) => table.toggle(slot),
      onBounce: sounds.bounce,
      signal,
    });
  const table = new Table(opening, transport, tray, signal);
  const status = new Status(() => ownTurnText(table), signal);
  layOut(table, tray, status);
  addPrompts(table, status);
  addFeedback(table, status, tray.felt);
  addLeaveButton(table);
  addKeyboard(table);
  followOtherTabs(table);
  // A tournament's result is on its own page.
  if (tournament && tournamentId) tournament.addTournament(table, status, tournamentId);
  else if (result) result.addResult(table, status, tray);
  else addResultLater(table, status, tray);
  if (large) large.addLargeTable(table, status);
  if (online) online.goOnline(table, status);
  if (rivalAndDeal) rivalAndDeal.addRivalAndDeal(table, status);
  if (days) days.addOverDays(table, status);
  if (practice) practice.addCoach(table, status);
  if (pad && keypad) pad.addPad(table, keypad);
  if (game.rolled_by === "device")
    status.add("note", () => (table.shown.ended ? null : { text: TABLE.offline }));

  find("#placeholder").hidden = true;
  find("#table").hidden = false;
  tray.fit();
  table.render();
  // The tap that led here may have a second half, and with dice on the table a cell would take it.
  if (game.dice) guard(find("#sheet"));
  table.playUnsent();
  // A game may have been given up for this one.
  if (savedGames().some(({ givenUp }) => givenUp)) settleGames();
  return table;
}

/** For a player who is about to be given a match. */
export function preloadMatch() {
  Promise.allSettled([import("./online/main.js"), import("./result/main.js")]);
}

/** So that hundreds of phones do not all ask for these at the start. */
export function preloadTournament() {
  Promise.allSettled([import("./online/main.js"), import("./online/tournament.js")]);
}

/**
 * @param {HTMLElement} screen
 * @param {string} id
 * @param {AbortSignal} signal Tears the table down.
 */
export function mountTable(screen, id, signal) {
  const template = /** @type {HTMLTemplateElement} */ (find("#table-screen"));
  screen.append(document.importNode(template.content, true));
  find("#table").dataset.game = id;
  return open(id, signal).catch((error) => void (signal.aborted || showLoadError(id, error)));
}
