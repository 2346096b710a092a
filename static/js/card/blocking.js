/** Blocking someone, after saying what that does. */

import { block, ownRooms } from "../session/friends.js";
import { liveMatch } from "../session/live-match.js";
import { liveTournamentGame } from "../session/live-tournament.js";
import { costOfParting } from "../session/lobbies.js";
import { CARD } from "../strings/card.js";
import { confirmDialog, toast } from "../ui/overlays.js";

/**
 * @param {import("@yachtclub/types").Person} person
 * @param {boolean} isFriend
 */
export async function askToBlock(person, isFriend) {
  const effects = [
    CARD.blockMessage,
    isFriend && CARD.blockFriend,
    liveMatch() && CARD.blockInMatch,
    liveTournamentGame() && CARD.blockInTournament,
  ];
  const question = {
    title: CARD.blockTitle(person.name),
    message: effects.filter(Boolean).join(""),
    warning: costOfParting(await ownRooms(), person.id, true),
  };
  if (!(await confirmDialog({ ...question, confirm: CARD.block, danger: true }))) return;
  await block(person);
  toast(CARD.blocked);
}
