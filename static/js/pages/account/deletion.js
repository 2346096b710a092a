/** Deleting the account, and finding out whether that happened when its reply is lost. */

import { ApiError, messageOf, request } from "../../core/api.js";
import { isUnanswered } from "../../core/lost-replies.js";
import { stayFor } from "../../core/reloading.js";
import { ACCOUNT } from "../../strings/account.js";

const LOOK_FOR_MS = 8000;

/** An earlier try may have deleted it, and then later ones are refused as signed out. */
let mayBeGone = false;

/**
 * Asks as nobody, since a request that names a deleted player is refused.
 * @param {string} id
 * @returns {Promise<boolean | null>} Null if there is no telling.
 */
const isGone = (id) =>
  fetch(`/api/players/${id}`, { signal: AbortSignal.timeout(LOOK_FOR_MS) })
    .then((response) => response.json())
    .then((reply) => (reply.id ? false : reply.error.code === "unknown_player" || null))
    .catch(() => null);

/** @param {string} id */
async function tryToDelete(id) {
  const onRetry = () => {
    mayBeGone = true;
  };
  try {
    await request("DELETE /api/me", { retry: true, onRetry });
    return "";
  } catch (error) {
    const isSignedOut = error instanceof ApiError && error.status === 401;
    if (!mayBeGone || !(isSignedOut || isUnanswered(error))) throw error;
    const gone = await isGone(id);
    return gone ? "" : gone === null ? ACCOUNT.deletionUnknown : messageOf(error);
  }
}

/**
 * The page stays until this is known, though its session may have ended.
 * @param {string} id
 * @returns {Promise<string>} "" if the account is gone, or what became of an unanswered try. A
 *   plain refusal is thrown.
 */
export const deleteAccount = (id) => stayFor(tryToDelete(id));
