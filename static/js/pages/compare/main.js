/** The page /compare/{deal}: choosing two games of a deal, to be shown turn by turn. */

import { ApiError, request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { dealPath } from "../../core/games.js";
import { knownNames } from "../../core/known-names.js";
import { tokenOf } from "../../core/saved-games.js";
import { claimAttempts, guestAttempts } from "../../deals/attempts.js";
import { comparePath } from "../../deals/standings.js";
import { CHALLENGE, COMPARE } from "../../strings/challenges.js";
import { DEALS } from "../../strings/deals.js";
import { el, fill, find } from "../../ui/dom.js";
import { failure } from "../../ui/widgets.js";
import { comparisonView } from "./turns.js";

/** @import {Deal} from "@yachtclub/types" */
/** @typedef {{name: string, games: (string | undefined)[]}} Player With a game for each deal. */

const area = find("#comparison");

/** @type {Record<string, string | undefined>} */
const REFUSALS = { not_found: COMPARE.notShown, not_finished: COMPARE.unfinished };

/** @param {string} text */
const explain = (text) => el("p", { class: "card empty" }, text);

/**
 * The deals that belong together, and everyone whose games of them can be chosen, the reader first.
 * @param {string} dealId
 */
async function fetchChoices(dealId) {
  const { deal, ...day } = await request("GET /api/deals/{deal_id}", { path: { deal_id: dealId } });
  const { deals, standings, attempts } = deal.challenge
    ? await request("GET /api/challenges/{challenge_id}", {
        path: { challenge_id: deal.challenge },
      })
    : { deals: [deal], standings: day.standings, attempts: [day.attempt] };
  const own = deals
    .map(({ id }, i) => attempts[i] ?? guestAttempts("id").get(id))
    .map((attempt) => (attempt?.status === "completed" ? attempt.game : undefined));
  /** @type {Player[]} */
  const others = standings.filter(({ user }) => user !== boot.user?.id);
  return {
    deals,
    own,
    players: [...(own.some(Boolean) ? [{ name: DEALS.you, games: own }] : []), ...others],
  };
}

/**
 * @param {Deal} deal
 * @param {(string | undefined)[]} games
 * @param {string | undefined} own
 */
async function load(deal, games, own) {
  const [first, second] = games;
  if (!(own || deal.secret)) return explain(COMPARE.finishFirst);
  if (!first || !second) return explain(COMPARE.notPlayed);
  const token = own && tokenOf(own);
  const body = { games: [first, second], held: own && token ? { id: own, token } : null };
  return request("POST /api/comparison", { body, retry: true }).catch((error) => {
    if (!(error instanceof ApiError) || error.retryable) throw error;
    return explain(REFUSALS[error.code] ?? error.message);
  });
}

/**
 * Which players the address names. A game of someone who is not in the reader's standings, such as
 * a friend's friend, adds a player, and the server then decides whether it may be seen.
 * @param {Player[]} players
 * @param {number} index Of the deal.
 * @returns {number[]} For each side; -1 if the address leaves it open.
 */
function addLinked(players, index) {
  const query = new URLSearchParams(location.search);
  return ["a", "b"].map((side) => {
    const id = query.get(side);
    if (!id) return -1;
    const known = players.findIndex(({ games }) => games[index] === id);
    if (known >= 0) return known;
    const games = Array.from({ length: index + 1 }, (_, i) => (i === index ? id : undefined));
    return players.push({ name: COMPARE.linked, games }) - 1;
  });
}

async function open() {
  await claimAttempts();
  const dealId = area.dataset.deal ?? "";
  const { deals, own, players } = await fetchChoices(dealId);
  let index = deals.findIndex(({ id }) => id === dealId);
  find("#back").setAttribute("href", dealPath(deals[index]) ?? "/");
  const [a, b] = addLinked(players, index);
  if (players.length < 2) return fill(area, explain(COMPARE.nobody));
  const left = a < 0 ? Number(b === 0) : a;
  const chosen = [left, b < 0 ? Number(left === 0) : b];
  let latest = 0;

  /** @returns {Promise<void>} */
  async function show() {
    const attempt = ++latest;
    const games = chosen.map((player) => players[player].games[index]);
    history.replaceState(null, "", comparePath(deals[index].id, games[0] ?? "", games[1]));
    const content = await load(deals[index], games, own[index]).catch((error) =>
      failure(error, show),
    );
    if (attempt !== latest) return;
    if (content instanceof Element) return fill(area, content);
    content.players.forEach(({ name }, side) => {
      nameLinked(chosen[side], name);
    });
    fill(area, comparisonView(content));
  }

  /** @type {(player: number, name: string) => void} */
  function nameLinked(player, name) {
    if (players[player].name !== COMPARE.linked) return;
    for (const side of sides) side.options[player].text = name;
  }

  /** @type {(label: string, names: string[], selected: number, choose: (i: number) => void) => HTMLSelectElement} */
  const select = (label, names, selected, choose) => {
    const options = names.map((name, i) =>
      el("option", { selected: i === selected, translate: knownNames.has(name) && "no" }, name),
    );
    const element = el("select", { class: "input", "aria-label": label }, options);
    element.onchange = () => {
      choose(element.selectedIndex);
      show();
    };
    return element;
  };
  const numbers = deals.map((_, i) => CHALLENGE.game(i + 1));
  const names = players.map(({ name }) => name);
  const sides = COMPARE.sides.map((label, side) =>
    select(label, names, chosen[side], (i) => {
      chosen[side] = i;
    }),
  );
  fill(
    find("#choices"),
    sides,
    deals.length > 1 &&
      select(COMPARE.game, numbers, index, (i) => {
        index = i;
      }),
  );
  await show();
}

function start() {
  open().catch((error) => {
    const unknown = error instanceof ApiError && error.status === 404;
    fill(area, unknown ? explain(COMPARE.unknown) : failure(error, start));
  });
}

start();
