/** Keeps a browser's translation away from players' names: はな must not become "Flower". */

import { knownNames } from "../core/known-names.js";
import { shortName } from "../strings/common.js";
import { el, fill } from "./dom.js";

/**
 * A name by itself.
 * @param {string} name
 * @param {Record<string, unknown>} [attributes]
 */
export function nameText(name, attributes = {}) {
  knownNames.add(name);
  return el("bdi", { ...attributes, translate: "no" }, name);
}

/**
 * A sentence, with `nameText` for each name that the page has met, whole or shortened. The rest of
 * it is still translated. It is one node, so that a flex box does not space its parts out.
 * @param {string} sentence
 * @returns {HTMLElement | string}
 */
export function withNames(sentence) {
  const found = [...knownNames]
    .filter((name) => name && sentence.includes(name[0]))
    .flatMap((name) => (sentence.includes("…") ? [name, shortName(name)] : name))
    .filter((name) => sentence.includes(name))
    .sort((a, b) => b.length - a.length);
  if (!found.length) return sentence;
  const anyName = found.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const parts = sentence.split(new RegExp(`(${anyName})`));
  return el(
    "bdi",
    { dir: "ltr" },
    parts.map((part, i) => (i % 2 ? nameText(part) : part)),
  );
}

/**
 * As `setText`, for a name by itself.
 * @param {Element} element
 * @param {string} name
 */
export function setName(element, name) {
  if (element.textContent !== name) fill(element, nameText(name));
}

/**
 * As `setText`, for a sentence that may have names in it.
 * @param {Element} element
 * @param {string} sentence
 */
export function setSentence(element, sentence) {
  if (element.textContent !== sentence) fill(element, withNames(sentence));
}
