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
  return comparisonView(await request("POST /api/comparison", { body, retry: true }));
}

async function open() {
  await claimAttempts();
  const dealId = area.dataset.deal ?? "";
  const { deals, own, players } = await fetchChoices(dealId);
  let index = deals.findIndex(({ id }) => id === dealId);
  find("#back").setAttribute("href", dealPath(deals[index]));
  if (players.length < 2) return fill(area, explain(COMPARE.nobody));
  const query = new URLSearchParams(location.search);
  const linked = ["a", "b"].map((side) =>
    players.findIndex(({ games }) => games[index] === query.get(side)),
  );
  const left = Math.max(0, linked[0]);
  const chosen = [left, linked[1] < 0 || linked[1] === left ? Number(left === 0) : linked[1]];
  let latest = 0;

  async function show() {
    const attempt = ++latest;
    const games = chosen.map((player) => players[player].games[index]);
    history.replaceState(null, "", comparePath(deals[index].id, games[0] ?? "", games[1]));
    const content = await load(deals[index], games, own[index]).catch((error) =>
      failure(error, show),
    );
    if (attempt === latest) fill(area, content);
  }

  /** @type {(label: string, names: string[], selected: number, choose: (i: number) => void) => HTMLElement} */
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
  fill(
    find("#choices"),
    COMPARE.sides.map((label, side) =>
      select(
        label,
        players.map(({ name }) => name),
        chosen[side],
        (i) => {
          chosen[side] = i;
        },
      ),
    ),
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
