/** Runs on every page of a signed-in player, and so keeps the tab's socket open. */

import { boot } from "../core/boot.js";
import { noteAccount } from "../core/identity.js";
import { isClaimable, isUnsent, savedGames } from "../core/saved-games.js";
import { subscribe } from "../core/socket.js";
import { settleGames } from "../device/settling.js";
import { showAlerts } from "./alerts.js";
import { followAwaited } from "./awaited.js";
import { followMatches } from "./live-match.js";
import { followTournamentGames } from "./live-tournament.js";
import { resumeSearch } from "./queue.js";
import { showReminder } from "./reminder.js";

if (boot.user) noteAccount(boot.user.id);
followAwaited();
followMatches();
followTournamentGames();
resumeSearch();
showReminder();
showAlerts();
subscribe("news", async ({ news }) => (await import("./news.js")).tell(news));
const sendFinished = () => savedGames().some(isUnsent) && settleGames();
sendFinished();
addEventListener("online", sendFinished);
// A game that was saved without an owner may turn out to be a guest's.
if (
  savedGames().some(
    (game) => !game.owner && (isUnsent(game) || isClaimable({ ...game, owner: null })),
  )
)
  import("../deals/claims.js").then(({ claimGuestGames }) => claimGuestGames());
