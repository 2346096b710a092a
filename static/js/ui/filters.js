/** What the pages of records and training share: filters that are kept in the address. */

import { queryOf } from "../core/api.js";
import { onBlocksChanged } from "../core/blocks.js";
import { el, fill, find, setAttributes } from "./dom.js";
import { failure } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @typedef {Record<string, string>} Filters */

/**
 * @param {string} text
 * @param {...Child} actions
 */
export function emptyCard(text, ...actions) {
  return el("div", { class: "card empty stack" }, el("p", {}, text), el("p", {}, actions));
}

/**
 * @param {HTMLFormElement} form
 * @param {Filters} filters A value that the form does not offer is skipped.
 */
function choose(form, filters) {
  for (const radio of form.querySelectorAll("input")) {
    if (filters[radio.name] === radio.value) radio.checked = true;
  }
  for (const option of form.querySelectorAll("option")) {
    if (filters[option.closest("select")?.name ?? ""] === option.value) option.selected = true;
  }
}

/**
 * Fills `#records` from `load`, now and whenever `#filters` changes.
 * @param {Filters} defaults
 * @param {(filters: Filters) => Promise<Child | Child[]>} load
 * @returns {() => Promise<void>} Loads again.
 */
export function loadByFilters(defaults, load) {
  const form = /** @type {HTMLFormElement} */ (find("#filters"));
  const area = find("#records");
  const chosen = () =>
    Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  let latest = 0;

  async function show() {
    const attempt = ++latest;
    setAttributes(area, { "aria-busy": true });
    const content = await load(chosen()).catch((error) => failure(error, show));
    // A slow answer must not replace the answer to a later choice.
    if (attempt !== latest) return;
    fill(area, content);
    setAttributes(area, { "aria-busy": false });
  }

  form.addEventListener("change", () => {
    history.replaceState(null, "", `?${queryOf(chosen())}`);
    show();
  });
  onBlocksChanged(() => {
    show();
    return true;
  });
  choose(form, defaults);
  choose(form, Object.fromEntries(new URLSearchParams(location.search)));
  // The browser would restore the place before the rows are there.
  area.addEventListener("click", () => history.replaceState({ ...history.state, scrollY }, ""));
  show().then(() => history.state?.scrollY && scrollTo(0, history.state.scrollY));
  return show;
}
