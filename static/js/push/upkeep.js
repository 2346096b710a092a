/** Runs on every page of a device that has subscribed to pushes. */

import { isFromHistory } from "../core/boot.js";
import { attendToNotices } from "./notices.js";
import { keepSubscription } from "./subscription.js";

// A page from the history may have been drawn for an earlier sign-in.
if (isFromHistory()) attendToNotices();
// The next page tries again.
else keepSubscription().catch(() => {});
