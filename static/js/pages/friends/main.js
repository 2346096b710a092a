/** The friends page, which a friend link opens too. */

import { askToBlock } from "../../card/blocking.js";
import { ApiError, messageOf, request } from "../../core/api.js";
import { onBlocksChanged } from "../../core/blocks.js";
import { gamePath } from "../../core/games.js";
import { rememberedRuleset } from "../../core/preferences.js";
import {
  byStatus,
  drawFromFriends,
  handleRoomForm,
  invitationRow,
  lobbyStanding,
  personRow,
  showSection,
  termsOf,
} from "../../session/friend-widgets.js";
import { befriend, ownRooms, unblock, unfriend } from "../../session/friends.js";
import { costOfParting, hostPath, mayPlayElsewhere, ownLobby } from "../../session/lobbies.js";
import { FRIENDS } from "../../strings/friends.js";
import { ALERTS } from "../../strings/session.js";
import { el, find, setText } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { setSentence } from "../../ui/names.js";
import { confirmDialog, openDialog } from "../../ui/overlays.js";
import { button, link, redraw } from "../../ui/widgets.js";
import { showOwnCode } from "./own-code.js";

/** @import {Friend, Person, Room} from "@yachtclub/types" */
/** @import {FriendsState} from "../../session/friends.js" */

/** @param {Person} friend */
async function invite({ id, name }) {
  if (!(await mayPlayElsewhere(await ownRooms()))) return;
  const template = /** @type {HTMLTemplateElement} */ (find("#invitation"));
  const form = find("form", document.importNode(template.content, true));
  handleRoomForm(form, { ruleset: rememberedRuleset().id, invite: id }, (room) => {
    dialog.close();
    location.assign(hostPath(room));
  });
  const dialog = openDialog(FRIENDS.inviteTitle(name), form);
}

/** @param {Person} person */
async function askToRemove(person) {
  const warning = costOfParting(await ownRooms(), person.id, false);
  const words = {
    title: FRIENDS.removeTitle(person.name),
    message: FRIENDS.removeMessage,
    warning,
  };
  if (await confirmDialog({ ...words, confirm: FRIENDS.remove, danger: true }))
    await unfriend(person);
}

/**
 * @param {Person} person
 * @param {[label: string, run: (person: Person) => unknown][]} choices
 */
function moreButton(person, choices) {
  const open = () => {
    const choose = (/** @type {(person: Person) => unknown} */ run) => {
      dialog.close();
      return run(person);
    };
    const buttons = choices.map(([label, run]) => button(label, () => choose(run), "danger"));
    const dialog = openDialog(person.name, buttons);
  };
  const label = FRIENDS.more(person.name);
  return el(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, onclick: open },
    icon("more"),
  );
}

/** @type {(friend: Friend, lobby: Room | undefined) => HTMLElement} */
function friendRow(friend, lobby) {
  const look = friend.status === "online" ? "primary" : "";
  const [note, invitation] = lobby
    ? lobbyStanding(lobby, friend)
    : [
        FRIENDS.statuses[friend.status],
        friend.status !== "playing" && button(FRIENDS.invite, () => invite(friend), look),
      ];
  const [href, label] = [`/challenges?friend=${friend.id}`, FRIENDS.challenge];
  return personRow(
    friend,
    note,
    friend.game && link([icon("eye"), FRIENDS.watch], gamePath(friend.game)),
    invitation,
    el("a", { class: "icon-button", href, "aria-label": label, title: label }, icon("letter")),
    moreButton(friend, [
      [FRIENDS.remove, askToRemove],
      [FRIENDS.block, () => askToBlock(friend, true)],
    ]),
  );
}

/** @param {Person & {knocking: number}} person With the seats of the room that they wait in, or 0. */
function requestRow(person) {
  const accept = person.knocking === 2 ? ALERTS.admit : ALERTS.accept;
  return personRow(
    person,
    person.knocking > 0 && FRIENDS.knocking,
    button(accept, () => befriend({ user: person.id }), "primary"),
    button(ALERTS.decline, () => unfriend(person)),
    moreButton(person, [[FRIENDS.block, () => askToBlock(person, false)]]),
  );
}

/** @param {FriendsState} state */
function show({ friends, incoming, outgoing, blocked, hosting, joined, invited }) {
  const knockers = new Map(
    hosting.flatMap((room) => room.waiting.map(({ id }) => [id, room.seats])),
  );
  const requests = incoming.map((person) => ({
    ...person,
    knocking: knockers.get(person.id) ?? 0,
  }));
  const [sorted, lobby] = [byStatus(friends), ownLobby({ hosting, joined })];
  showSection("#invited", invited, invitationRow);
  showSection("#incoming", requests, requestRow);
  showSection("#outgoing", outgoing, (person) =>
    personRow(
      person,
      null,
      button(FRIENDS.cancel, () => unfriend(person)),
    ),
  );
  showSection("#blocked", blocked, (person) =>
    personRow(
      person,
      null,
      button(FRIENDS.unblock, () => unblock(person)),
    ),
  );
  find("#friends").hidden = false;
  find("#own-lobby").hidden = !lobby;
  if (lobby) setText(find("#own-lobby span"), FRIENDS.intoLobby(termsOf(lobby)));
  redraw(find("#friends ul"), [sorted, lobby], () =>
    sorted.length
      ? sorted.map((friend) => friendRow(friend, lobby))
      : el("li", { class: "empty" }, FRIENDS.none),
  );
}

showOwnCode();

const askForm = /** @type {HTMLFormElement} */ (find("#ask"));
onSubmit(askForm, async ({ code }) => {
  await befriend({ code });
  askForm.reset();
});

/**
 * Says whose link was followed. No request is sent until a tap, as any site could lead to one.
 * @param {HTMLElement} form
 */
async function showFollowedLink(form) {
  const code = form.dataset.code ?? "";
  const [title, text] = [find("h2", form), find("p", form)];
  try {
    const owner = await request("GET /api/friend-codes/{code}", { path: { code } });
    const { friends } = await request("GET /api/friends");
    if (friends.some(({ id }) => id === owner.id)) setSentence(title, FRIENDS.already(owner.name));
    else {
      setSentence(title, FRIENDS.linkOf(owner.name));
      setText(text, FRIENDS.linkHelp);
      find("button", form).hidden = false;
    }
  } catch (error) {
    const unknown = error instanceof ApiError && [400, 404].includes(error.status);
    setText(title, unknown ? FRIENDS.unknownLink : FRIENDS.linkFailed);
    setText(text, unknown ? FRIENDS.unknownLinkHelp : messageOf(error));
  }
  form.hidden = false;
  onSubmit(form, async () => {
    await befriend({ code });
    form.remove();
    history.replaceState(null, "", "/friends");
  });
}

const linkForm = document.getElementById("followed-link");
if (linkForm) showFollowedLink(linkForm);

drawFromFriends(show);
// The lists follow the friends store, which has just been fetched.
onBlocksChanged(() => !linkForm?.isConnected);
