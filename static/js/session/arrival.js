/** Tells a player at another game that their match or tournament is about to take its place. */

import { ARRIVAL } from "../strings/session.js";
import { el } from "../ui/dom.js";
import { openDialog } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";

const READING_MS = 3000;

/** Resolves when it is time to go. @param {{title: string, text: string}} news */
export function announce({ title, text }) {
  const close = () => dialog.close();
  const dialog = openDialog(
    title,
    el("p", {}, text + ARRIVAL.saved),
    button(ARRIVAL.goNow, close, "primary"),
  );
  setTimeout(close, READING_MS);
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
