/**
 * Steps through a game on the table's own parts. Step `n` is the game after `n` moves, with the
 * next decision already showing: the dice that will be kept, or the cell that will be filled.
 */

import { Columns } from "../../board/columns.js";
import { Scoreboard } from "../../board/scoreboard.js";
import { isLarge } from "../../board/seats.js";
import { Sheet } from "../../board/sheet.js";
import { motionWanted, Tray } from "../../board/tray.js";
import { fill, find, setAttributes } from "../../ui/dom.js";
import { commentary } from "./commentary.js";
import { Graph } from "./graph.js";

/** @import {ReviewedGame} from "./game.js" */

const THROW_PACE = 0.85;
/** Long enough to see a roll whole, before the kept dice slide away. */
const LOOK_MS = 350;
/** How long autoplay stays on a step. */
const LINGER_MS = { turn: 700, decision: 1300, slip: 2800 };

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Replay extends EventTarget {
  step = 0;
  playing = false;
  /** Counts commands, so that an animation or autoplay that was overtaken gives up. */
  #command = 0;
  #game;
  #parts;
  #columns;

  /** @param {ReviewedGame} game */
  constructor(game) {
    super();
    this.#game = game;
    this.last = game.moves.length;
    const first = game.seats[0];
    this.#columns = isLarge(game.final) ? new Columns() : undefined;
    const onPick = (/** @type {number} */ seat) => {
      this.#columns?.pick(seat);
      this.#render();
    };
    this.#parts = {
      scoreboard: new Scoreboard(game.final, { first, onPick }),
      sheet: new Sheet(game.final, { first }),
      tray: new Tray(),
      graph: new Graph(game, (step) => this.go(step)),
    };
    for (const [id, part] of Object.entries(this.#parts)) find(`#${id}`).append(part.element);
    this.#parts.tray.fit();
  }

  /** @param {number} step */
  go(step) {
    this.#interrupt(false);
    this.#moveTo(step);
    this.#render();
  }

  next() {
    this.#advance(this.#interrupt(false));
  }

  async togglePlay() {
    if (this.playing) return this.go(this.step);
    if (this.step === this.last) this.go(0);
    const command = this.#interrupt(true);
    while (command === this.#command) {
      await this.#advance(command);
      if (command === this.#command && this.step === this.last) this.go(this.last);
      else await pause(this.#linger());
    }
  }

  /** @param {boolean} playing */
  #interrupt(playing) {
    this.playing = playing;
    this.#parts.tray.stop();
    return ++this.#command;
  }

  /** @param {number} step */
  #moveTo(step) {
    this.step = Math.max(0, Math.min(this.last, step));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} command */
  async #advance(command) {
    const { tray } = this.#parts;
    const { views, moves } = this.#game;
    const from = this.step;
    const move = moves.at(from);
    // Catches up with a throw that was cut short, so that this one starts from its dice.
    this.#render();
    this.#moveTo(from + 1);
    if (move?.type !== "roll" || !motionWanted()) return this.#render();

    tray.throw(views[from], move.held, THROW_PACE);
    await tray.land(move.dice);
    if (command !== this.#command) return;
    this.#render({ decided: false });
    await pause(LOOK_MS);
    if (command === this.#command) this.#render();
  }

  #linger() {
    const decision = this.#game.decisionAt(this.step);
    if (!decision) return LINGER_MS.turn;
    return decision.mark === "best" ? LINGER_MS.decision : LINGER_MS.slip;
  }

  #render({ decided = true } = {}) {
    const { scoreboard, sheet, tray, graph } = this.#parts;
    const { views, moves, ownSeats } = this.#game;
    const view = views[this.step];
    const coming = decided ? moves.at(this.step) : undefined;
    const columns = this.#columns?.shown(view, ownSeats.length === 1 ? ownSeats[0] : undefined);
    scoreboard.render(view, { columns });
    sheet.render(view, {
      columns,
      selected: coming?.type === "score" ? coming.category : null,
      entries: moves.slice(0, this.step).filter((move) => move.type === "score"),
    });
    tray.render(view, { held: coming?.type === "roll" ? coming.held : view.held });
    graph.render(this.step);

    const panel = find("#replay");
    if (panel.dataset.step === String(this.step)) return;
    const words = find("#commentary");
    if (words.contains(document.activeElement)) panel.focus({ preventScroll: true });
    fill(words, commentary(this.#game, this.step));
    setAttributes(panel, { "data-step": this.step });
  }
}
