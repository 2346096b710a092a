/**
 * Says on みんなで遊ぶ which friends are online, or in whose lobby the player sits.
 * It is loaded only for a signed-in player.
 */

import { followStatuses, watchFriends } from "../../session/friends.js";
import { liveRooms } from "../../session/lobbies.js";
import { HOME } from "../../strings/home.js";
import { fill, find, setAttributes } from "../../ui/dom.js";
import { setSentence } from "../../ui/names.js";
import { playerMark } from "../../ui/people.js";

const MARKS_SHOWN = 5;
const REFRESH_MS = 60_000;

export function showFriendsOnline() {
  const usual = find("#together small").textContent ?? "";
  watchFriends(REFRESH_MS, ({ friends, joined }) => {
    const [free, playing] = ["online", "playing"].map((status) =>
      friends.filter((friend) => friend.status === status),
    );
    const online = [...free, ...playing];
    let note = usual;
    if (playing.length) note = HOME.playing(playing[0].name, playing.length);
    if (free.length) note = HOME.online(free[0].name, online.length);
    const [room] = liveRooms(joined);
    if (room) note = HOME.seated(room.host.name);
    setSentence(find("#together small"), note);
    setAttributes(find("#together"), {
      "data-news": Boolean(room || free.length),
      "data-lobby": room ? `/r/${room.room_id}` : false,
    });
    find("#together .marks").hidden = !online.length;
    fill(
      find("#together .marks"),
      online.slice(0, MARKS_SHOWN).map((friend) => playerMark(friend)),
    );
  });
  followStatuses();
}
