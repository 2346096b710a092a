/** The table's one state, and the commands that change it. Everything on screen renders from here. */

import { firstSeat, ownSeats } from "../../board/seats.js";
import { ApiError, isUnreachable, messageOf } from "../../core/api.js";
import { rulesetOf } from "../../core/boot.js";
import { noteRewind, noteUnanswered, rollsSeen, saltFor } from "../../core/dice-notes.js";
import { preference } from "../../core/preferences.js";
import { amendGame, savedGame } from "../../core/saved-games.js";
import { coalesced, later } from "../../core/timers.js";
import { RESTORED, TABLE } from "../../strings/table.js";
import { toast } from "../../ui/overlays.js";
import { showGone } from "./load-error.js";
import { untilAnswered } from "./patience.js";
import { Playback, throwPace } from "./playback.js";
import { stepsBetween } from "./steps.js";
import { saveProgress } from "./storage-sync.js";
import { TokenTransport } from "./transport.js";

/** @import {Action, Move, View} from "@yachtclub/types" */
/** @import {Transport, Update} from "./transport.js" */

/**
 * @typedef {object} Events
 * @property {() => void} render
 * @property {(move: Move, before: View) => void} move A move has just been shown.
 * @property {(kept: boolean) => void} tap The player has changed which dice they keep.
 * @property {(update: Update) => void} update A new view has come from the server.
 */

/** Without animation a reply can beat the second half of a double tap, which would roll again. */
const DOUBLE_TAP_MS = 400;
const LOOK_AGAIN_MS = 3000;

export class Table {
  /** The dice tapped since a move: the player's, or the opponent's. @type {{version: number, held: number[]} | null} */
  taps = null;
  /** The category that waits for the player's confirmation, or for the server. @type {string | null} */
  selected = null;
  sending = false;
  /** Why the last request did not go through, or "". */
  trouble = "";
  /** Seats with no connection. @type {number[]} */
  away = [];
  /** Every move known here, by its index. @type {Move[]} */
  moves = [];
  /** What other parts add to the menu. @type {(() => HTMLElement | null)[]} */
  menuItems = [];
  /** Gives the result's main buttons, after a match. @type {(() => unknown) | undefined} */
  afterMatch;
  /** Gives more of its small buttons. @type {(() => unknown) | undefined} */
  resultTools;
  /** The last round that may be played now. A tournament opens them one by one. */
  openRound = Infinity;
  #justRolledAt = -1;
  /** @type {{[Name in keyof Events]: Events[Name][]}} */
  #listeners = { render: [], move: [], tap: [], update: [] };
  #tray;

  /**
   * @param {Update} opening
   * @param {Transport} transport
   * @param {import("./playback.js").Surface} tray
   * @param {AbortSignal} signal
   */
  constructor({ game, moves = [] }, transport, tray, signal) {
    /** Aborted when the table leaves the page. Every listener and timer of its parts ends with it. */
    this.signal = signal;
    /** The true game. `shown` trails it while moves play out. */
    this.view = game;
    this.ruleset = rulesetOf(game.ruleset);
    this.transport = transport;
    /** The seats that this browser plays; none when watching. */
    this.seats = ownSeats(game, transport.hasToken);
    this.first = firstSeat(game, this.seats);
    this.#tray = tray;
    this.playback = new Playback(game, tray, signal, {
      onChange: () => this.render(),
      onStep: ({ view, move }, before) => {
        if (view.version !== before.version) this.selected = null;
        if (move) this.#emit("move", move, before);
      },
    });
    this.#remember(moves);
    this.taps = savedGame(game.id)?.taps ?? null;
    if (!transport.hasToken && !game.ended && game.rolls < rollsSeen(game.id)) this.refresh();
  }

  get shown() {
    return this.playback.shown;
  }

  get held() {
    const tapped = this.taps?.version === this.shown.version ? this.taps.held : null;
    return this.playback.gesture.held ?? tapped ?? this.shown.held;
  }

  get isOwnTurn() {
    const { status, turn, players } = this.shown;
    return status === "playing" && this.seats.includes(turn) && !players[turn].left;
  }

  /** Whether someone at this browser has a seat, and has not left it. */
  get isPlaying() {
    return this.seats.some((seat) => !this.shown.players[seat].left);
  }

  /** The player's seat. On one device it is that of whoever holds it, or last did. */
  get ownSeat() {
    const { turn, players } = this.shown;
    const staying = this.seats.filter((seat) => this.seats.length === 1 || !players[seat].left);
    return staying.findLast((seat) => seat <= turn) ?? staying.at(-1);
  }

  /** The player is ahead of their tournament. Dice on the table show that their round has opened. */
  get isWaiting() {
    return !this.shown.dice && this.shown.round > this.openRound;
  }

  get canAct() {
    return this.isOwnTurn && !this.isWaiting && !this.sending && !this.playback.busy;
  }

  /** The players roll real dice, and this is only their score pad. */
  get isPad() {
    return this.view.rolled_by === "hand";
  }

  get canKeep() {
    return this.canAct && !this.isPad && this.shown.dice !== null && this.shown.rolls_left > 0;
  }

  get canRoll() {
    const { dice, rolls_left: rollsLeft, version } = this.shown;
    return (
      this.canAct &&
      !this.isPad &&
      rollsLeft > 0 &&
      this.held.length !== dice?.length &&
      version !== this.#justRolledAt
    );
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} listener
   */
  on(name, listener) {
    this.#listeners[name].push(listener);
  }

  render() {
    this.#emit("render");
  }

  /** @param {number} slot */
  toggle(slot) {
    const others = this.held.filter((each) => each !== slot);
    this.keep(this.held.includes(slot) ? others : [...others, slot].sort());
  }

  /** @param {number[]} held */
  keep(held) {
    if (!this.canKeep) return;
    const kept = held.length > this.held.length;
    this.taps = { version: this.shown.version, held };
    amendGame(this.view.id, () => ({ taps: this.taps }));
    this.select(null);
    this.#emit("tap", kept);
  }

  /** @param {MouseEvent} [click] The dice leave from where it fell. */
  async roll(click) {
    if (!this.canRoll) return;
    const { view, held } = this;
    const version = view.version + 1;
    this.selected = null;
    this.#justRolledAt = version;
    later(
      () => {
        if (this.#justRolledAt === version) this.#justRolledAt = -1;
        this.render();
      },
      DOUBLE_TAP_MS,
      this.signal,
    );
    // A click made by a key has no place.
    this.#tray.throw(view, held, throwPace(), click?.detail ? click : undefined);
    if (!(await this.play({ type: "roll", held, salt: saltFor(view) }))) noteUnanswered(view);
  }

  /** A tap on a cell. @param {string} category */
  pick(category) {
    if (!this.canAct || !(category in this.shown.previews)) return;
    this.selected = category;
    if (preference("confirmScore") || this.shown.previews[category] === 0) this.render();
    else this.confirm();
  }

  /** @param {string | null} category */
  select(category) {
    if (!this.canAct) return;
    this.selected = category;
    this.render();
  }

  confirm() {
    if (this.canAct && this.selected) this.play({ type: "score", category: this.selected });
  }

  /** @param {Action} action */
  async play(action) {
    const { view } = this;
    const onDelay = () => {
      // So that it outlasts this page.
      amendGame(view.id, () => ({ unsent: { version: view.version, action } }));
      if (action.type === "roll") noteUnanswered(view);
    };
    const made = await this.request(
      (failed) => this.transport.play(view.version, action, failed),
      onDelay,
    );
    if (!this.signal.aborted) amendGame(view.id, () => ({ unsent: undefined }));
    return made;
  }

  /** Makes the move that an earlier page was left waiting to send. */
  playUnsent() {
    const { version, action } = savedGame(this.view.id)?.unsent ?? {};
    if (action && version === this.view.version && this.isPlaying) this.play(action);
  }

  /** Takes back the last decision of a practice game. */
  undo() {
    const { transport } = this;
    if (transport instanceof TokenTransport && !this.sending) this.request(() => transport.undo());
  }

  /**
   * Holds the controls while `send` runs, then shows its reply or its failure.
   * @param {(onRetry: () => void) => Promise<Update>} send
   * @param {() => void} [onDelay]
   * @returns {Promise<boolean>} Whether it went through.
   */
  async request(send, onDelay) {
    const wait = () => {
      onDelay?.();
      this.#tray.stop();
      this.trouble = TABLE.waitsForNetwork;
      this.render();
    };
    this.sending = true;
    this.trouble = "";
    this.render();
    try {
      this.receive(await untilAnswered(send, wait, this.signal));
      return true;
    } catch (error) {
      this.selected = null;
      const outOfDate = error instanceof ApiError && (error.code === "stale" || error.game);
      if (outOfDate) await this.refresh();
      else this.#fail(error);
      return false;
    } finally {
      this.sending = false;
      if (!this.playback.busy) this.#tray.stop();
      this.render();
    }
  }

  /** Catches up with whatever happened in another tab, on another device, or to the server. */
  refresh = coalesced(async () => {
    const [asked, seen] = [this.view, rollsSeen(this.view.id)];
    try {
      const update = await this.transport.load();
      if (this.transport.hasToken || this.view !== asked) return this.receive(update);
      // All that this browser knew was committed before it asked, so less means a restored backup.
      const lostRolls = update.game.rolls < seen && !update.game.ended;
      if (lostRolls) noteRewind(update.game);
      if (lostRolls || update.game.version < asked.version) toast(RESTORED.wentBack);
      this.#show(update);
    } catch (error) {
      if (isUnreachable(error)) later(this.refresh, LOOK_AGAIN_MS, this.signal);
      // A move that waits has said so, in better words.
      if (this.trouble !== TABLE.waitsForNetwork) this.#fail(error);
      this.render();
    }
  });

  /** @param {Update} update */
  receive(update) {
    const isOlder = !this.transport.hasToken && update.game.revision < this.view.revision;
    const lostRolls = !this.transport.hasToken && update.game.rolls < this.view.rolls;
    // Most likely it was overtaken on its way, but only the server can tell.
    if (isOlder || lostRolls) this.refresh();
    else this.#show(update);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.trouble = messageOf(error);
    const isGone = error instanceof ApiError && error.code === "not_found";
    if (isGone && this.seats.length && !this.signal.aborted) showGone();
  }

  /** @param {Update} update */
  #show(update) {
    const { game, moves = [] } = update;
    const before = this.view;
    this.view = game;
    this.trouble = "";
    // After an undo, version numbers are used again, and old taps would seem to be current.
    if (game.version < before.version) this.taps = null;
    // Someone else's leaving is a move, but changes nothing about the dice.
    const sameRoll = game.rolls === before.rolls && game.turn === before.turn && game.dice;
    if (sameRoll && this.taps?.version === before.version) this.taps.version = game.version;
    this.#remember(moves);
    this.#emit("update", update);
    this.playback.push(stepsBetween(before, moves, game));
  }

  /** @param {Move[]} moves The last moves before the true view. */
  #remember(moves) {
    const { view } = this;
    this.moves.length = view.version;
    this.moves.splice(view.version - moves.length, moves.length, ...moves);
    if (this.seats.length) saveProgress(view, moves, this.transport.hasToken);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Parameters<Events[Name]>} details
   */
  #emit(name, ...details) {
    if (this.signal.aborted) return;
    for (const listener of this.#listeners[name]) Reflect.apply(listener, null, details);
  }
}
