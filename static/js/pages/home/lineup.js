/** Choosing who plays on one device: two to six seats, each a person or a CPU level. */

import { ApiError, messageOf } from "../../core/api.js";
import { preference, rememberedRuleset } from "../../core/preferences.js";
import { isObject, read, write } from "../../core/storage.js";
import { LEVEL_NAMES, MODE_NAMES, shortName } from "../../strings/common.js";
import { LINEUP } from "../../strings/lineup.js";
import { el, fill, find, setAttributes } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";
import { playerMark } from "../../ui/people.js";
import { start } from "./setup.js";

/** @import {Level} from "@yachtclub/types" */
/** @typedef {{name: string, cpu: Level | ""}} Seat A name is kept while its seat is a CPU's. */

const MIN_SEATS = 2;
const MAX_SEATS = 6;

/**
 * Browser storage of version 1 has two names in the preferences.
 * @returns {Seat[]}
 */
function lastLineup() {
  const { seats } = read("lineup");
  const known = Array.isArray(seats) ? seats.filter(isObject).slice(0, MAX_SEATS) : [];
  if (known.length < MIN_SEATS)
    return [preference("firstName"), preference("secondName")].map((name) => ({ name, cpu: "" }));
  return known.map(({ name, cpu }) => ({
    name: String(name ?? ""),
    cpu: Object.hasOwn(LEVEL_NAMES, cpu) ? cpu : "",
  }));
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
 * @param {(focus: string) => void} redraw
 */
function seatRow(seats, index, redraw) {
  const seat = seats[index];
  const place = LINEUP.place(index, seats.length);
  const name = el("input", {
    class: "input",
    value: seat.name,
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
  const remove = () => {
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
    kind,
    seats.length > MIN_SEATS && el("button", { ...removal, onclick: remove }, icon("close")),
  );
}

/**
 * Marks the name that the server refused, and returns the words for it; "" for any other failure.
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

export function askForLineup() {
  const seats = lastLineup();
  const list = el("ol", { class: "lineup" });
  const error = el("p", { class: "form-error", id: "lineup-error", role: "alert" });
  const add = el(
    "button",
    { type: "button", class: "button", id: "add-seat" },
    icon("plus"),
    LINEUP.add,
  );
  const mix = el("button", { type: "button", class: "button" }, icon("restart"), LINEUP.shuffle);
  const submit = el("button", { class: "button primary" }, LINEUP.start);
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
      seats.map((_, index) => seatRow(seats, index, redraw)),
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
  const save = () => write("lineup", { seats });
  onSubmit(form, async () => {
    save();
    for (const name of list.querySelectorAll("input")) name.removeAttribute("aria-invalid");
    if (seats.every(({ cpu }) => cpu)) return fill(error, LINEUP.needsPerson);
    const players = seats.map(({ name, cpu }, index) =>
      cpu ? { cpu } : name.trim() || LINEUP.defaultName(index, seats.length),
    );
    await start({ mode: "local", players }).catch((failure) => {
      fill(error, pointOut(failure, list) || messageOf(failure));
    });
  });
  redraw();
  const dialog = openDialog(MODE_NAMES.local, form);
  dialog.classList.add("at-top");
  // A stray tap or Escape must not cost six names.
  dialog.addEventListener("close", save);
}
