/** Tells the server while a tournament's page is in view, since it then sends no push about it. */

import { boot } from "../../core/boot.js";
import { insist, onResync, send } from "../../core/socket.js";

/** @type {(id: string, signal: AbortSignal) => void} */
export function tellWhileInView(id, signal) {
  if (!boot.user) return;
  const inView = () => (document.hidden ? null : id);
  const tell = () => {
    const game = inView();
    insist({ type: "show", game }, () => !signal.aborted && game === inView());
  };
  onResync(tell, signal);
  document.addEventListener("visibilitychange", () => document.hidden && tell(), { signal });
  signal.addEventListener("abort", () => send({ type: "show", game: null }, () => {}));
}
