/** Choosing who plays on one device: up to six seats, each a person or, with the server, a CPU. */

import { ApiError, messageOf } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { preference, rememberedRuleset } from "../../core/preferences.js";
import { isObject, read, remove, write } from "../../core/storage.js";
import { COMMON, LEVEL_NAMES, MODE_NAMES, shortName } from "../../strings/common.js";
import { LINEUP } from "../../strings/lineup.js";
import { el, fill, find, setAttributes } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";
import { playerMark } from "../../ui/people.js";
import { start } from "./setup.js";

/** @import {Level} from "@yachtclub/types" */
/** @typedef {{name: string, cpu: Level | ""}} Seat A name is kept while its seat is a CPU's. */

/**
 * @typedef {object} Purpose
 * @property {string} title
 * @property {string} action
 * @property {number} fewest
 * @property {boolean} withCpu
 * @property {(players: (string | {cpu: Level})[]) => Promise<void>} begin
 */

const MIN_SEATS = 2;
const MAX_SEATS = 6;
const MAX_NAME_LETTERS = 16;

/** People alone have a line-up of their own, so that the other keeps its CPUs. @param {Purpose} purpose */
const keyOf = ({ withCpu }) => (withCpu ? "lineup" : "people");

/**
 * Browser storage of version 1 has two names in the preferences.
 * @type {(purpose: Purpose) => Seat[]}
 */
function lastLineup(purpose) {
  const { seats } = { ...read("lineup"), ...read(keyOf(purpose)) };
  /** @type {Seat[]} */
  const known = (Array.isArray(seats) ? seats.filter(isObject).slice(0, MAX_SEATS) : [])
    .map(({ name, cpu }) => ({
      name: String(name ?? ""),
      cpu: Object.hasOwn(LEVEL_NAMES, cpu) ? cpu : "",
    }))
    .filter(({ cpu }) => purpose.withCpu || !cpu);
  if (known.length >= purpose.fewest) return known;
  const names = [known[0]?.name ?? preference("firstName"), preference("secondName")];
  return names.map((name) => ({ name, cpu: "" }));
}

/** @param {Seat[]} seats */
function shuffle(seats) {
  seats.forEach((_, i) => {
    const j = Math.floor(Math.random() * (i + 1));
    [seats[i], seats[j]] = [seats[j], seats[i]];
  });
}

/**
 * @param {Seat[]} seats
 * @param {number} index
 * @param {Purpose} purpose
 * @param {(focus: string) => void} redraw
 */
function seatRow(seats, index, { fewest, withCpu }, redraw) {
  const seat = seats[index];
  const place = LINEUP.place(index, seats.length);
  const name = el("input", {
    class: "input",
    value: seats.length > 1 ? seat.name : LINEUP.alone,
    disabled: seats.length === 1,
    placeholder: LINEUP.defaultName(index, seats.length),
    autocomplete: "off",
    "aria-label": LINEUP.nameOf(place),
    hidden: Boolean(seat.cpu),
  });
  name.oninput = () => {
    seat.name = name.value;
    name.removeAttribute("aria-invalid");
  };
  const face = el("span", { class: "lineup-face" });
  const showFace = () => fill(face, seat.cpu && playerMark({ cpu: seat.cpu }));
  showFace();
  const levels = Object.entries(LEVEL_NAMES).map(([value, label]) => {
    const disabled = value === "master" && !rememberedRuleset().master_ready;
    return el("option", { value, disabled, selected: value === seat.cpu }, LINEUP.cpu(label));
  });
  const kind = el(
    "select",
    { class: "input", "aria-label": LINEUP.kindOf(place) },
    el("option", { value: "" }, LINEUP.person),
    levels,
  );
  kind.onchange = () => {
    seat.cpu = /** @type {Seat["cpu"]} */ (kind.value);
    name.hidden = Boolean(seat.cpu);
    showFace();
  };
  const takeAway = () => {
    seats.splice(index, 1);
    redraw("#add-seat");
  };
  const removal = { type: "button", class: "icon-button", "aria-label": LINEUP.remove(place) };
  return el(
    "li",
    {},
    el("b", { "data-side": index, "aria-hidden": true }, index + 1),
    face,
    name,
    withCpu && kind,
    seats.length > fewest && el("button", { ...removal, onclick: takeAway }, icon("close")),
  );
}

/**
 * What the server would say of these names, for when it is not asked. It has the last word.
 * @param {(string | {cpu: Level})[]} players
 */
function checkNames(players) {
  const names = players.map((each) => (typeof each === "string" ? each : null));
  const plain = names.map((name) => name?.normalize("NFKC").toLowerCase().replace(/\s/g, ""));
  names.forEach((name, index) => {
    /** @type {(code: "name_too_long" | "name_repeated", message?: string) => ApiError} */
    const fault = (code, message = "") =>
      new ApiError(400, {
        error: { code, message, retryable: false, field: `body.players.${index}` },
      });
    if (name === null || names.length === 1) return;
    if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_LETTERS)
      throw fault("name_too_long");
    if (plain.indexOf(plain[index]) < index) throw fault("name_repeated", LINEUP.repeated(name));
  });
}

/**
 * Marks the name that was refused, and returns the words for it; "" for any other failure.
 * @type {(failure: unknown, list: HTMLElement) => string}
 */
function pointOut(failure, list) {
  const index = failure instanceof ApiError && failure.field?.match(/^body\.players\.(\d)$/)?.[1];
  const name = index && list.querySelectorAll("input")[Number(index)];
  if (!name) return "";
  setAttributes(name, { "aria-invalid": true, "aria-describedby": "lineup-error" });
  name.focus();
  const place = LINEUP.place(Number(index), list.childElementCount);
  if (failure.code === "name_too_long") return LINEUP.tooLong(place, shortName(name.value.trim()));
  return LINEUP.fault(place, failure.message);
}

/** @type {(purpose: Purpose, before?: HTMLElement, after?: HTMLElement) => HTMLDialogElement} */
function askWho(purpose, before, after) {
  const seats = lastLineup(purpose);
  const list = el("ol", { class: "lineup" });
  const error = el("p", { class: "form-error", id: "lineup-error", role: "alert" });
  const add = el(
    "button",
    { type: "button", class: "button", id: "add-seat" },
    icon("plus"),
    LINEUP.add,
  );
  const mix = el("button", { type: "button", class: "button" }, icon("restart"), LINEUP.shuffle);
  const submit = el("button", { class: "button primary" }, purpose.action);
  // The buttons come before the list, so that a new row moves neither from under a finger.
  const form = el(
    "form",
    { class: "stack" },
    el("div", { class: "dialog-actions" }, add, mix),
    list,
    error,
    submit,
  );
  const redraw = (focus = "") => {
    fill(
      list,
      seats.map((_, index) => seatRow(seats, index, purpose, redraw)),
    );
    fill(error);
    add.disabled = seats.length >= MAX_SEATS;
    if (focus) find(focus, form).focus();
  };
  add.onclick = () => {
    seats.push({ name: "", cpu: "" });
    redraw();
  };
  mix.onclick = () => {
    shuffle(seats);
    redraw();
  };
  const save = () => write(keyOf(purpose), { seats });
  onSubmit(form, async () => {
    save();
    for (const name of list.querySelectorAll("input")) name.removeAttribute("aria-invalid");
    if (seats.every(({ cpu }) => cpu)) return fill(error, LINEUP.needsPerson);
    const players = seats.map(({ name, cpu }, index) =>
      cpu ? { cpu } : name.trim() || LINEUP.defaultName(index, seats.length),
    );
    try {
      checkNames(players);
      await purpose.begin(players);
    } catch (failure) {
      fill(error, pointOut(failure, list) || messageOf(failure));
    }
  });
  redraw();
  const dialog = openDialog(purpose.title, before, form, after);
  dialog.classList.add("at-top");
  // A stray tap or Escape must not cost six names.
  dialog.addEventListener("close", save);
  return dialog;
}

export function askForPad() {
  /** @type {Purpose["begin"]} */
  const begin = async (players) => {
    const { startOnDevice } = await import("../../device/starting.js");
    const names = players.filter((seat) => typeof seat === "string");
    await startOnDevice({ ruleset: rememberedRuleset().id, rolled_by: "hand", names });
  };
  const title = `${COMMON.pad}（${rememberedRuleset().name}）`;
  const about = el("p", { class: "small muted" }, LINEUP.aboutPad);
  askWho({ title, action: LINEUP.startPad, fewest: 1, withCpu: false, begin }, about);
}

export function askForLineup() {
  let wasEdited = false;
  const toPad = () => {
    // Names that have just been typed go along.
    if (wasEdited) remove("people");
    dialog.addEventListener("close", askForPad);
    dialog.close();
  };
  const realDice = el(
    "p",
    { class: "lineup-other" },
    el("small", { class: "muted" }, LINEUP.realDice),
    el(
      "button",
      { type: "button", class: "button", id: "to-pad", onclick: toPad },
      icon("pencil"),
      COMMON.pad,
    ),
  );
  const purpose = { title: MODE_NAMES.local, action: LINEUP.start, fewest: MIN_SEATS };
  /** @type {Purpose["begin"]} */
  const begin = (players) => start({ mode: "local", players });
  const dialog = askWho({ ...purpose, withCpu: !boot.offline, begin }, undefined, realDice);
  dialog.addEventListener("input", () => {
    wasEdited = true;
  });
}
