/** The download of a player's data. As a plain link, a refusal would be saved as a broken file. */

import { ApiError } from "../../core/api.js";
import { ACCOUNT } from "../../strings/account.js";
import { el, setText } from "../../ui/dom.js";
import { oneAtATime } from "../../ui/forms.js";

/** A browser may still be reading the file after the click has returned. */
const DOWNLOAD_MS = 60_000;

/** It has no time limit, since a long history takes a while. @param {string} address */
async function fetchWhole(address) {
  const response = await fetch(address).catch(() => null);
  if (response && !response.ok)
    throw new ApiError(response.status, await response.json().catch(() => null));
  // A Wi-Fi sign-in page may answer in the server's place, and a download may be cut off.
  const file = await response?.blob().catch(() => null);
  if (!file?.type.startsWith("application/json")) throw new ApiError(0);
  return file;
}

/** @type {(link: HTMLAnchorElement, errorLine: HTMLElement) => void} */
export function handleExport(link, errorLine) {
  const showError = (/** @type {string} */ message) => setText(errorLine, message);
  const download = oneAtATime(async () => {
    const spinner = el("span", { class: "spinner" });
    showError("");
    link.append(spinner);
    try {
      const href = URL.createObjectURL(await fetchWhole(link.href));
      el("a", { href, download: link.download }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "rate_limited")) throw error;
      showError(ACCOUNT.exportLater(Math.ceil((error.seconds ?? 1) / 60)));
    } finally {
      spinner.remove();
    }
  }, showError);
  link.addEventListener("click", (click) => {
    click.preventDefault();
    if (click.detail < 2) download();
  });
}
