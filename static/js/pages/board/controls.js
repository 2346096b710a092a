/** The host's buttons and everyone's keys. They show only while the pointer moves. */

import { boot } from "../../core/boot.js";
import { CONTROLS } from "../../strings/big-screen.js";
import { HOSTING } from "../../strings/tournaments.js";
import { isHost } from "../../tournaments/item.js";
import { buttonFor, html, only, render } from "../../ui/markup.js";
import { guard, guardArrivals } from "../../ui/tap-guard.js";
import { commandsFor } from "../tournaments/commands.js";
import { isLinkHidden, toggleLink } from "./link.js";

/** @import {TournamentBoard} from "@yachtclub/types" */

const REST_AFTER_MS = 3000;

/** @param {HTMLElement} bar */
function hideAtRest(bar) {
  const { body } = document;
  let timer = 0;
  const wake = () => {
    body.removeAttribute("data-resting");
    clearTimeout(timer);
    timer = setTimeout(() => body.setAttribute("data-resting", ""), REST_AFTER_MS);
  };
  addEventListener("pointermove", wake);
  addEventListener("pointerdown", () => {
    // The tap that brings the buttons back must not press one.
    if (getComputedStyle(bar).opacity === "0") guard(bar);
    wake();
  });
  // A stream's source has no pointer, and only the host has buttons to find.
  if (boot.user) wake();
  else body.setAttribute("data-resting", "");
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** @type {(board: TournamentBoard, switchLink: () => void) => unknown} */
function hostButtons(board, switchLink) {
  const { id, phase, entrants, entry_closed: closed, called_off: calledOff } = board;
  // Its signal has fired, so that もう1戦 leads nowhere: this page moves on by itself.
  const commands = commandsFor(id, AbortSignal.abort());
  const [waiting, playing] = [phase === "waiting", phase === "round" || phase === "break"];
  const paused = board.paused_with !== null;
  const again = calledOff ? HOSTING.reopen : HOSTING.again;
  /** @type {[isOffered: boolean, label: string, run: () => unknown, look?: string][]} */
  const buttons = [
    [waiting && entrants > 0, HOSTING.start, () => commands.start(board), "primary"],
    [
      waiting,
      closed ? HOSTING.reopenEntry : HOSTING.closeEntry,
      () => commands.closeEntry(!closed),
    ],
    [waiting, isLinkHidden() ? CONTROLS.showLink : CONTROLS.hideLink, switchLink],
    [playing, paused ? HOSTING.resume : HOSTING.pause, () => commands.pause(!paused), "primary"],
    [waiting || playing, HOSTING.callOff, commands.callOff, "danger"],
    [phase === "finished" && !board.next, again, () => commands.again(board), "primary"],
  ];
  return buttons.map(([isOffered, label, run, look]) =>
    only(isOffered, buttonFor(label, run, look)),
  );
}

/**
 * @param {HTMLElement} bar
 * @param {() => void} onLinkToggled
 * @returns {(board: TournamentBoard | null | undefined) => void} Draws them.
 */
export function addControls(bar, onLinkToggled) {
  const switchLink = () => {
    toggleLink();
    onLinkToggled();
  };
  addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    if (repeat || ctrlKey || metaKey || altKey) return;
    if (key.toLowerCase() === "q") switchLink();
    if (key.toLowerCase() === "f") toggleFullScreen();
  });
  hideAtRest(bar);
  guardArrivals(bar);
  return (board) => {
    render(
      html`
        <div class="cluster">${board && isHost(board) ? hostButtons(board, switchLink) : null}</div>
        <p class="keys">
          ${only(board?.phase === "waiting", html`<span>${CONTROLS.linkKey}</span>`)}
          <span>${CONTROLS.fullScreenKey}</span>
        </p>`,
      bar,
    );
  };
}
