/** Tells a player at another game that their match is about to take its place. */

import { SEARCH } from "../strings/session.js";
import { el } from "../ui/dom.js";
import { openDialog } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";

const READING_MS = 3000;

/** Resolves when it is time to go. */
export function announce() {
  const close = () => dialog.close();
  const dialog = openDialog(
    SEARCH.arrived,
    el("p", {}, SEARCH.arrivedText),
    button(SEARCH.goNow, close, "primary"),
  );
  setTimeout(close, READING_MS);
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
