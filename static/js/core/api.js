/** Requests to the HTTP interface. Every failure is an ApiError whose message is fit to show. */

import { COMMON } from "../strings/common.js";
import { parseMasked, parseUnmasked } from "./blocks.js";
import { checkPlayer, pagePlayer } from "./identity.js";
import { isOutdated, noteBuild, reloadWhenIdle, stayFor } from "./reloading.js";
import { setServerTime } from "./server-time.js";

/** @import {ErrorCode, ErrorReply, Reply, RequestArguments, Route} from "@yachtclub/types" */

/** After this long without an answer, a page acts as if there were no network. */
export const SILENCE_MS = 3500;
const TIMEOUT_MS = 8000;
const RETRY_DELAYS_MS = [300, 900, 2000];
/** After a deploy, these may mean that the page asks in a way that is gone. */
const NOT_UNDERSTOOD = ["not_found", "method_not_allowed", "bad_request"];
/** The list of blocked players must say who is who, and an operator must see what was reported. */
const WITH_REAL_NAMES = /^GET \/api\/friends$| \/api\/admin\//;

export class ApiError extends Error {
  /**
   * @param {number} status 0 when no reply came.
   * @param {ErrorReply | null} [body]
   */
  constructor(status, body) {
    super(body?.error?.message ?? (status ? COMMON.unexpected : COMMON.offline));
    this.status = status;
    /** @type {ErrorCode | "unexpected" | "offline"} */
    this.code = body?.error?.code ?? (status ? "unexpected" : "offline");
    this.retryable = body?.error?.retryable ?? (status === 0 || status >= 500);
    this.game = body?.game;
    this.field = body?.error?.field;
    this.seconds = body?.error?.seconds;
    this.gameId = body?.error?.game_id;
    /** A busy server says when to come back. */
    this.waitMs = this.code === "busy" ? 1000 * (body?.error.seconds ?? 0) : 0;
  }
}

/** No reply came, or one that says that the site cannot answer for now. @param {unknown} error */
export const isUnreachable = (error) =>
  error instanceof ApiError && (error.status === 0 || error.status > 501);

/** Another tab has moved first. */
export const staleError = () =>
  new ApiError(409, { error: { code: "stale", message: "", retryable: false } });

/**
 * Words for a player about anything that was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  // Every browser's words for a failed import name a module.
  if (error instanceof TypeError && /module/i.test(error.message)) return COMMON.offline;
  console.error(error);
  return COMMON.unexpected;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
async function attempt(method, path, body) {
  if (!AbortSignal.timeout) throw Object.assign(new ApiError(426), { message: COMMON.tooOld });
  let response;
  let text;
  try {
    response = await fetch(path, {
      method,
      headers: {
        "Yacht-Player": pagePlayer(),
        ...(body !== undefined && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0);
  }
  let reply = null;
  try {
    if (text)
      reply = WITH_REAL_NAMES.test(`${method} ${path}`) ? parseUnmasked(text) : parseMasked(text);
  } catch {
    // A proxy or a Wi-Fi sign-in page answered in the server's place.
    throw new ApiError(response.ok ? 0 : response.status);
  }
  // A write's refusal is shown first.
  if (reply?.error?.code === "player_changed") setTimeout(checkPlayer, method === "GET" ? 0 : 3000);
  if (typeof reply?.now === "number") setServerTime(reply.now);
  noteBuild(response.headers.get("Yacht-Build"));
  if (isOutdated() && NOT_UNDERSTOOD.includes(reply?.error?.code)) reloadWhenIdle();
  if (!response.ok) throw new ApiError(response.status, reply);
  return reply;
}

/**
 * @typedef {object} RequestOptions
 * @property {boolean} [retry] Resend after a passing failure. The default for GET; turn it on for
 *   a write only when doing it twice is harmless.
 * @property {() => void} [onRetry] Called before each wait.
 */

/** @typedef {{path?: Record<string, string>, query?: Record<string, string>, body?: unknown}} AnyInput */

/**
 * A query string, without the parameters that are empty.
 * @param {Record<string, string>} parameters
 */
export const queryOf = (parameters) =>
  new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString();

/**
 * `request("GET /api/games/{game_id}", { path: { game_id } })` gives that route's reply.
 * @template {Route} R
 * @param {R} route
 * @param {RequestArguments<R, RequestOptions>} input
 * @returns {Promise<Reply<R>>}
 */
export async function request(route, ...input) {
  const [method, pattern] = route.split(" ");
  const [given = {}] = /** @type {[(AnyInput & RequestOptions)?]} */ (
    /** @type {unknown} */ (input)
  );
  const { path = {}, query, body, retry = method === "GET", onRetry } = given;
  const address =
    pattern.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name])) +
    (query ? `?${queryOf(query)}` : "");
  const send = async () => {
    for (const delay of retry ? RETRY_DELAYS_MS : []) {
      try {
        return await attempt(method, address, body);
      } catch (error) {
        if (!(error instanceof ApiError && error.retryable)) throw error;
        onRetry?.();
        await new Promise((resolve) => setTimeout(resolve, Math.max(delay, error.waitMs)));
      }
    }
    return attempt(method, address, body);
  };
  return method === "GET" ? send() : stayFor(send());
}
