/** Runs on every page of a signed-in player, and so keeps the tab's socket open. */

import { isGuestAttempt, savedGames } from "../core/saved-games.js";
import { subscribe } from "../core/socket.js";
import { showAlerts } from "./alerts.js";
import { followMatches } from "./live-match.js";
import { resumeSearch } from "./queue.js";
import { showReminder } from "./reminder.js";

followMatches();
resumeSearch();
showReminder();
showAlerts();
subscribe("news", async ({ news }) => (await import("./news.js")).tell(news));
if (savedGames().some(isGuestAttempt))
  import("../deals/attempts.js").then(({ claimAttempts }) => claimAttempts().catch(() => {}));
