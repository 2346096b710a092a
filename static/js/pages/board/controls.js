/** The host's buttons and everyone's keys. They show only while the pointer moves. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { CONTROLS } from "../../strings/big-screen.js";
import { oneAtATime } from "../../ui/forms.js";
import { buttonFor, html, only, render } from "../../ui/markup.js";
import { confirmDialog } from "../../ui/overlays.js";
import { guard, guardArrivals } from "../../ui/tap-guard.js";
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

/**
 * Every command is harmless to repeat.
 * @param {TournamentBoard} board
 * @param {() => void} switchLink
 * @param {(id: string) => void} onNext
 */
function hostButtons(board, switchLink, onNext) {
  const { id, phase, status, entrants, entry_closed, paused_with } = board;
  const call = { path: { tournament_id: id }, retry: true };
  const [closed, paused] = [!entry_closed, paused_with === null];
  const start = async () => {
    if (await confirmDialog(CONTROLS.startQuestion(entrants)))
      await request("POST /api/tournaments/{tournament_id}/start", call);
  };
  const setEntry = () =>
    request("PUT /api/tournaments/{tournament_id}/entry", { ...call, body: { closed } });
  const setPause = () =>
    request("PUT /api/tournaments/{tournament_id}/pause", { ...call, body: { paused } });
  const callOff = async () => {
    if (await confirmDialog({ ...CONTROLS.askCallOff, danger: true }))
      await request("POST /api/tournaments/{tournament_id}/call-off", call);
  };
  const again = async () =>
    onNext((await request("POST /api/tournaments/{tournament_id}/again", call)).id);

  const [waiting, playing] = [phase === "waiting", phase === "round" || phase === "break"];
  /** @type {[isOffered: boolean, label: string, run: () => unknown, look?: string][]} */
  const buttons = [
    [waiting && entrants > 0, CONTROLS.start, start, "primary"],
    [waiting, closed ? CONTROLS.closeEntry : CONTROLS.openEntry, setEntry],
    [waiting, isLinkHidden() ? CONTROLS.showLink : CONTROLS.hideLink, switchLink],
    [playing, paused ? CONTROLS.pause : CONTROLS.resume, setPause, "primary"],
    [waiting || playing, CONTROLS.callOff, callOff, "danger"],
    [status === "finished", CONTROLS.again, again, "primary"],
  ];
  return buttons.map(([isOffered, label, run, look]) =>
    only(isOffered, buttonFor(label, oneAtATime(run), look)),
  );
}

/**
 * @param {HTMLElement} bar
 * @param {{onLinkToggled: () => void, onNext: (id: string) => void}} listeners
 * @returns {(board: TournamentBoard | null | undefined) => void} Draws them.
 */
export function addControls(bar, { onLinkToggled, onNext }) {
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
    const isHost = board?.host && board.host.id === boot.user?.id;
    render(
      html`
        <div class="cluster">${isHost ? hostButtons(board, switchLink, onNext) : null}</div>
        <p class="keys">
          ${only(board?.phase === "waiting", html`<span>${CONTROLS.linkKey}</span>`)}
          <span>${CONTROLS.fullScreenKey}</span>
        </p>`,
      bar,
    );
  };
}
