/** A write whose reply is lost may have happened all the same. */

import { ApiError } from "./api.js";

/** No reply came, or only a proxy's. @param {unknown} error */
export const isUnanswered = (error) =>
  error instanceof ApiError && ["offline", "unexpected"].includes(error.code);

/**
 * For a write that must not be sent twice. Without a reply, it looks at what became of it.
 * @template Reply, Found
 * @param {Promise<Reply>} write
 * @param {() => Promise<Found>} look Gives what stands in for the reply, if the write happened.
 * @returns {Promise<Reply | Exclude<Found, false | null | undefined>>}
 */
export async function replyOrLook(write, look) {
  try {
    return await write;
  } catch (error) {
    const found = isUnanswered(error) && (await look().catch(() => null));
    if (!found) throw error;
    return /** @type {Exclude<Found, false | null | undefined>} */ (found);
  }
}
