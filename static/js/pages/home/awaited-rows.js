/** What home says of a game over days, a room, a challenge or a rematch offer. */

import { boot, rulesetOf } from "../../core/boot.js";
import { challengePath, gamePath } from "../../core/games.js";
import { serverNow } from "../../core/server-time.js";
import { hostPath, isOverDays, isPrivate } from "../../session/lobbies.js";
import { AWAITED } from "../../strings/awaited.js";
import { addressed } from "../../strings/common.js";
import { timeLeft } from "../../strings/time.js";

/** @import {ListedChallenge, Room, View} from "@yachtclub/types" */

/**
 * @typedef {object} Row
 * @property {string} href
 * @property {import("../../ui/people.js").Someone} who
 * @property {string} title
 * @property {string} state
 * @property {string} [detail]
 * @property {string} left
 */

/** @param {number} deadline */
const until = (deadline) => timeLeft(deadline - serverNow());

/** @param {View} view */
export const ownSeat = ({ players }) => players.findIndex(({ user }) => user === boot.user?.id);

/** @param {View} view */
function opponents(view) {
  const others = view.players.toSpliced(ownSeat(view), 1);
  const who = others.find(({ cpu }) => !cpu) ?? others[0];
  return { who, title: AWAITED.against(addressed(who), others.length - 1) };
}

/** @type {(view: View) => Row} */
export function gameRow(view) {
  const { id, players, turn, round, deadline } = view;
  const seat = ownSeat(view);
  const { total } = players[seat];
  const place = 1 + players.filter((other) => !other.left && other.total > total).length;
  const isLarge = players.length > 2;
  const score = isLarge
    ? AWAITED.standing(total, place)
    : AWAITED.totals(total, players[1 - seat].total);
  const theirs = isLarge ? AWAITED.turnOf(addressed(players[turn])) : AWAITED.theirTurn;
  return {
    href: gamePath(id),
    ...opponents(view),
    state: turn === seat ? AWAITED.yourTurn : theirs,
    detail: `${AWAITED.round(round, rulesetOf(view.ruleset).categories.length)}・${score}`,
    left: deadline ? until(deadline) : "",
  };
}

/** @type {(view: View) => Row} */
export const rematchRow = (view) => ({
  href: gamePath(view.id),
  ...opponents(view),
  state: AWAITED.rematch,
  left: until(view.match?.rematch.until ?? 0),
});

/** It leads to where the invitation can also be declined. @type {(room: Room) => Row} */
export const invitationRow = (room) => ({
  href: "/rooms",
  who: room.host,
  title: addressed({ name: room.host.name, user: room.host.id }),
  state: isOverDays(room) ? AWAITED.daysInvitation : AWAITED.invitation,
  left: until(room.expires_at),
});

/** @type {(challenge: ListedChallenge) => Row[]} */
export const challengeRows = ({ id, maker, closes_at: closesAt }) =>
  maker
    ? [
        {
          href: challengePath(id),
          who: maker,
          title: addressed({ name: maker.name, user: maker.id }),
          state: AWAITED.challenge,
          left: until(closesAt),
        },
      ]
    : [];

/** @type {(room: Room) => Row} */
export function lobbyRow(room) {
  const { host, room_id: id, seated, seats } = room;
  const isOwn = host.id === boot.user?.id;
  const left = until(room.expires_at);
  if (isOwn && isPrivate(room) && room.invited) {
    const title = addressed({ name: room.invited.name, user: room.invited.id });
    return { href: hostPath(room), who: room.invited, title, state: AWAITED.unanswered, left };
  }
  return {
    href: isOwn ? hostPath(room) : `/r/${id}`,
    who: host,
    title: isOwn ? AWAITED.ownRoom : AWAITED.roomOf(host.name),
    state: AWAITED.gathering,
    detail: AWAITED.seats(seated.length, seats),
    left,
  };
}
