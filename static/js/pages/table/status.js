/**
 * The one line between the sheet and the tray. Every prompt, notice and flourish goes here, and it
 * never changes size, so nothing can cover or move a control.
 *
 * It has three parts: the player's own turn, one main message, and one note. No part is ever cut short.
 * If they do not fit they are set tighter, and then the least urgent gives way, which is never the turn.
 */

import { later } from "../../core/timers.js";
import { el, fill, find, setAttributes } from "../../ui/dom.js";
import { setSentence, withNames } from "../../ui/names.js";
import { guardArrivals } from "../../ui/tap-guard.js";

/**
 * @typedef {object} Message
 * @property {string} text Also what tells one message from another.
 * @property {"tip" | "hint" | "warning" | "ask" | "flourish" | "grand" | "speech"} [tone]
 * @property {() => (Node | string)[]} [draw] Richer content, in place of the text.
 * @property {() => HTMLElement} [control] A note's gives way to the main message's, and to the note itself.
 */

/** The kinds of main message, most urgent first. The line shows the first kind that has one. */
const RANKS = /** @type {const} */ (["question", "trouble", "flash", "match", "tip", "prompt"]);
const COMMENTARY_LINES = 6;
/** Any taller, and the words would touch the sheet and the tray. */
const MAX_TEXT_PX = 42;

/** @param {Element} element */
const isCut = (element) => element.scrollWidth > element.clientWidth;

export class Status {
  #element = find("#status");
  #turn = el("b", { class: "status-turn" });
  #main = el("p");
  #note = el("small", { class: "status-note" });
  /** @type {HTMLElement | undefined} */
  #control;
  /** The text of the message whose control is shown. @type {string | undefined} */
  #controlled;
  /** @type {{rank: string, source: () => Message | null}[]} */
  #sources = [];
  /** @type {{flash: Message | null, note: Message | null}} */
  #flashes = { flash: null, note: null };
  #shown = { turn: "", main: "", note: "" };
  /** The part to leave out when there is no room. @type {"main" | "note"} */
  #spare = "main";
  #ownTurn;
  #signal;
  #log = find("#commentary");

  /**
   * @param {() => string} ownTurn Says that it is the player's turn; "" when it is not.
   * @param {AbortSignal} signal
   */
  constructor(ownTurn, signal) {
    this.#signal = signal;
    this.#ownTurn = ownTurn;
    this.add("flash", () => this.#flashes.flash);
    this.add("note", () => this.#flashes.note);
    this.#element.append(this.#turn, this.#main);
    const toasts = find("#toasts");
    find("#status-row").append(toasts);
    signal.addEventListener("abort", () => document.body.append(toasts), { once: true });
    guardArrivals(find("#status-row"));
    // A frame later, since fitting can change the size that is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    observer.observe(this.#element);
    signal.addEventListener("abort", () => observer.disconnect(), { once: true });
  }

  /**
   * @param {(typeof RANKS)[number] | "note"} rank A note is shown beside the main message, never
   *   instead of it. Within a rank, the source that was added first wins.
   * @param {() => Message | null} source Asked at each render.
   * @param {{spoken?: boolean}} [options] `spoken`: a screen reader hears each new message.
   */
  add(rank, source, { spoken = false } = {}) {
    let last = "";
    const speaking = () => {
      const message = source();
      if (message && message.text !== last) this.say(message.text);
      last = message?.text ?? "";
      return message;
    };
    this.#sources.push({ rank, source: spoken ? speaking : source });
  }

  /**
   * @param {Message} message
   * @param {number} ms
   * @param {"flash" | "note"} [rank] A passing note goes before the lasting ones.
   */
  flash(message, ms, rank = "flash") {
    this.#flashes[rank] = message;
    this.render();
    later(
      () => {
        if (this.#flashes[rank] === message) this.#flashes[rank] = null;
        this.render();
      },
      ms,
      this.#signal,
    );
  }

  /** Ends a passing main message early, because the game has moved on. */
  endFlash() {
    this.#flashes.flash = null;
  }

  /** Tells a screen reader. @param {string} text */
  say(text) {
    const log = this.#log;
    log.append(el("p", {}, withNames(text)));
    if (log.childElementCount > COMMENTARY_LINES) log.firstElementChild?.remove();
  }

  render() {
    const offers = this.#sources.map(({ rank, source }) => ({ rank, message: source() }));
    const first = (/** @type {string} */ rank) =>
      offers.find((offer) => offer.rank === rank && offer.message)?.message;
    /** @type {Message} */
    const note = first("note") ?? { text: "" };
    // A tip fills the line, and has no room beside a note or a reminder.
    const crowded = note.text || document.querySelector(".reminder");
    const ranks = RANKS.filter((rank) => rank !== "tip" || !crowded);
    /** @type {Message} */
    const main = ranks.map(first).find(Boolean) ?? { text: "" };
    const turn = this.#ownTurn();

    const urgent = Boolean(first("trouble") || first("match")) || note.tone === "warning";
    setAttributes(this.#element, { "data-urgent": urgent });
    setSentence(this.#turn, turn === main.text ? "" : turn);
    setAttributes(this.#main, { "data-turn": turn !== "" && turn === main.text });
    // Each part is drawn only when it changes, so that a note takes no button from under a finger.
    if (main.text !== this.#shown.main) {
      this.#element.dataset.tone = main.tone ?? "plain";
      fill(this.#main, el("span", {}, main.draw?.() ?? withNames(main.text)), this.#note);
    }
    const controlled = [main, note].find(({ control }) => control);
    if (controlled?.text !== this.#controlled) {
      this.#controlled = controlled?.text;
      this.#control?.remove();
      this.#control = controlled?.control?.();
      if (this.#control) this.#element.append(this.#control);
    }
    this.#control?.toggleAttribute("data-of-note", controlled === note);
    if (note.text !== this.#shown.note) {
      this.#note.dataset.tone = note.tone ?? "plain";
      fill(this.#note, note.draw?.() ?? withNames(note.text));
    }
    const before = JSON.stringify(this.#shown);
    this.#shown = { turn, main: main.text, note: note.text };
    this.#spare = main === first("prompt") ? "main" : "note";
    if (JSON.stringify(this.#shown) !== before) this.#fit();
  }

  /** The room depends on the font, the names and the buttons beside the line, so it is measured. */
  #fit() {
    const steps = ["usual", "small", "small tight"];
    if (this.#shown.note && this.#spare === "note") steps.push("small tight no-control");
    if (this.#shown.note) steps.push(`small no-${this.#spare}`, `small tight no-${this.#spare}`);
    for (const step of steps) {
      this.#element.dataset.fit = step;
      if (this.#main.offsetHeight <= MAX_TEXT_PX && !isCut(this.#turn)) return;
    }
  }
}
