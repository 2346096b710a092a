/** After the last game of a challenge: how it went against the nearest rival, and a return challenge. */

import { request } from "../../../core/api.js";
import { boot } from "../../../core/boot.js";
import { returnRivals, sendBack } from "../../../session/return-challenge.js";
import { RETURN } from "../../../strings/deals.js";
import { button } from "../../../ui/widgets.js";

/**
 * @param {import("../table.js").Table} table
 * @param {import("../status.js").Status} status
 * @param {string} id The challenge's.
 */
export async function offerReturn(table, status, id) {
  const challenge = await request("GET /api/challenges/{challenge_id}", {
    path: { challenge_id: id },
  });
  const own = challenge.standings.find(({ user }) => user === boot.user?.id);
  const [rival] = await returnRivals(challenge);
  if (!own || !rival || own.games.at(-1) !== table.view.id) return;
  const offer = {
    text: RETURN.margin(rival.name, own.score - rival.score),
    control: () => button(RETURN.send, () => sendBack(id, rival.user)),
  };
  // The offer of a transfer code matters more.
  const mayLoseAccount = boot.user?.nickname_only && !boot.user.has_transfer_code;
  status.add(mayLoseAccount ? "tip" : "match", () => offer, { spoken: true });
  table.render();
}
