/** Passing a link on: by LINE, the clipboard or the device's share sheet. */

import { SHARE } from "../strings/share.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { openDialog, toast } from "./overlays.js";

/** @typedef {{text: string, url: string}} Message `url` may be a path. */

/**
 * The address to pass on. Its query makes LINE open it in the real browser, which has the reader's
 * games and in which Google allows signing in.
 * @param {string} address
 */
function chatLink(address) {
  const url = new URL(address, location.href);
  // Appended as text, since `searchParams` would encode the rest of the query anew.
  if (!url.searchParams.has("openExternalBrowser"))
    url.search += `${url.search ? "&" : ""}openExternalBrowser=1`;
  return url.href;
}

/** @param {Message} message */
const whole = ({ text, url }) => `${text}\n${chatLink(url)}`;

/**
 * Copies text. Plain http and some in-app browsers have no clipboard, and get the text to select.
 * @param {string} text
 * @param {string | (() => void)} [done] What the toast says, or another way to say so.
 */
export async function copyText(text, done = SHARE.copied) {
  try {
    await navigator.clipboard.writeText(text);
    if (typeof done === "string") toast(done);
    else done();
  } catch {
    const look = { class: "input copy-by-hand", readonly: true, "aria-label": SHARE.copyByHand };
    const box = el("textarea", { ...look, rows: 1 }, text);
    openDialog(SHARE.copyByHand, box);
    box.style.height = `${box.scrollHeight}px`;
    box.focus();
    box.select();
  }
}

/** @param {string} address */
export const copyLink = (address) => copyText(chatLink(address), SHARE.linkCopied);

/**
 * LINE's app link works only on phones and tablets. A computer gets LINE's web page.
 * @param {Message} message
 */
function lineAddress(message) {
  const [text, url] = [message.text, chatLink(message.url)].map(encodeURIComponent);
  return matchMedia("(pointer: coarse)").matches
    ? `https://line.me/R/share?text=${encodeURIComponent(whole(message))}`
    : `https://social-plugins.line.me/lineit/share?url=${url}&text=${text}`;
}

/** @param {Message} message */
async function openShareSheet(message) {
  try {
    await navigator.share({ text: message.text, url: chatLink(message.url) });
  } catch (error) {
    // The player cancelled, or tapped again while the sheet was opening.
    const names = ["AbortError", "InvalidStateError"];
    if (!(error instanceof DOMException && names.includes(error.name)))
      await copyText(whole(message));
  }
}

/**
 * LINE, copy and, where the device has one, its share sheet.
 * @param {Message} message
 * @param {string} copyLabel
 * @param {() => unknown} copy
 */
function choices(message, copyLabel, copy) {
  const line = { href: lineAddress(message), target: "_blank", rel: "noopener noreferrer" };
  const button = { type: "button", class: "button" };
  const openSheet = () => openShareSheet(message);
  return el(
    "div",
    { class: "share-choices" },
    el("a", { ...line, class: "button" }, icon("chat"), SHARE.line),
    el("button", { ...button, onclick: copy }, icon("copy"), copyLabel),
    "share" in navigator &&
      el("button", { ...button, onclick: openSheet }, icon("share"), SHARE.otherApps),
  );
}

/**
 * The choices as a row, for a page whose point is to send a link. It copies the link alone.
 * @param {Message} message
 */
export const shareRow = (message, copyLabel = SHARE.copyLink) =>
  choices(message, copyLabel, () => copyLink(message.url));

/**
 * The choices in a dialog that shows what will be sent, for a single シェア button.
 * @param {Message} message
 */
export function share(message) {
  const row = choices(message, SHARE.copy, () => copyText(whole(message)));
  const dialog = openDialog(
    SHARE.title,
    el("p", { class: "share-text", translate: "no" }, whole(message)),
    row,
  );
  row.addEventListener("click", ({ target }) => target !== row && dialog.close());
}

/** @param {string} src The server's picture of an invitation's link. */
export function showQr(src) {
  openDialog(
    SHARE.qr,
    el("img", { class: "qr", src, alt: SHARE.qrPicture, width: 260, height: 260 }),
    el("p", { class: "small muted" }, SHARE.qrHelp),
  );
}
