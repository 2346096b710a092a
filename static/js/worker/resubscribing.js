/** Tells the server when the browser has replaced or ended the subscription by itself. */

import { worker } from "./scope.js";

/** If this fails, the next page that is opened mends it. */
export async function resubscribe() {
  const reply = await fetch("/api/push/device");
  if (!reply.ok) return;
  /** @type {import("@yachtclub/types").Reply<"GET /api/push/device">} */
  const { player, key, endpoints } = await reply.json();
  // Whoever is signed in now has not asked for pushes.
  if (!endpoints.length) return;

  /** @type {(method: string, body: object) => Promise<Response>} */
  const send = (method, body) =>
    fetch("/api/push/subscriptions", {
      method,
      headers: { "Content-Type": "application/json", "Yacht-Player": player },
      body: JSON.stringify(body),
    });
  const { pushManager } = worker.registration;
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  if (!(await send("POST", made)).ok) return;
  for (const endpoint of endpoints)
    if (endpoint !== made.endpoint) await send("DELETE", { endpoint });
}
