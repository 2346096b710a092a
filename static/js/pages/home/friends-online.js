/** The card that says which friends are online. It is loaded only for a signed-in player. */

import { followStatuses, watchFriends } from "../../session/friends.js";
import { HOME } from "../../strings/home.js";
import { fill, find } from "../../ui/dom.js";
import { setSentence } from "../../ui/names.js";
import { playerMark } from "../../ui/people.js";

const MARKS_SHOWN = 5;
const REFRESH_MS = 60_000;

export function showFriendsOnline() {
  watchFriends(REFRESH_MS, ({ friends }) => {
    const [free, playing] = ["online", "playing"].map((status) =>
      friends.filter((friend) => friend.status === status),
    );
    const online = [...free, ...playing];
    let note = friends.length ? HOME.nobodyOnline : HOME.noFriends;
    if (playing.length) note = HOME.playing(playing[0].name, playing.length);
    if (free.length) note = HOME.online(free[0].name, online.length);
    setSentence(find("#friends-online small"), note);
    find("#friends-online").toggleAttribute("data-news", free.length > 0);
    find("#friends-online .marks").hidden = !online.length;
    fill(
      find("#friends-online .marks"),
      online.slice(0, MARKS_SHOWN).map((friend) => playerMark(friend)),
    );
  });
  followStatuses();
}
