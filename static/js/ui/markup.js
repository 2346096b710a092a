/** For views that are functions from state to markup. lit-html patches only what has changed. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { icon } from "./icons.js";
import { withNames } from "./names.js";

export { html, render } from "lit-html";

/** lit-html would write `false` out. @type {(condition: unknown, content: unknown) => unknown} */
export const only = (condition, content) => (condition ? content : nothing);

/**
 * An element from the DOM builder, which is made again only when `data` changes.
 * @type {(data: unknown, make: () => Node) => unknown}
 */
export const built = (data, make) => guard([JSON.stringify(data)], make);

/** Text that may have players' names in it. @param {string} text */
export const sentenceOf = (text) => guard([text], () => withNames(text));

/** @param {string} name */
export const iconOf = (name) => built(name, () => icon(name));

/** @type {(label: unknown, href: string, look?: string) => unknown} */
export const linkTo = (label, href, look = "") =>
  html`<a class="button ${look}" href=${href}>${label}</a>`;

/** @type {(label: unknown, onClick: (click: MouseEvent) => unknown, look?: string) => unknown} */
export const buttonFor = (label, onClick, look = "") =>
  html`<button type="button" class="button ${look}" @click=${onClick}>${label}</button>`;
