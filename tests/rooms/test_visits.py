"""Whoever is out of a room can learn why, and gets news of it unless it was their own doing."""

from types import SimpleNamespace

import pytest

from tests.support.players import RESIGN, news_of, ok
from tests.support.servers import eventually
from tests.support.sites import Site
from tests.support.tables import fill_room

EXPIRE = "UPDATE rooms SET expires_at = expires_at - 30 * 60000 WHERE id = :id"


def ending(player, room_id):
    return ok(player.get(f"/api/rooms/{room_id}/visit"))["ending"]


def events(player):
    return [event for event, _ in news_of(player)]


# What happens, and the visitor's ending and news: first if they sit, and then if they only knock.
CASES = {
    "leaves": (lambda s: s.visitor.delete(s.room), ("got_up", None), ("left", None)),
    "sits elsewhere": (
        lambda s: fill_room(s.outsider, [s.visitor], seats=3),
        ("moved", None),
        (None, None),
    ),
    "plays elsewhere": (lambda s: fill_room(s.outsider, [s.visitor]), *[("playing", None)] * 2),
    "blocks a guest": (
        lambda s: s.visitor.put(f"/api/blocks/{s.guest.id}"),
        ("blocked_guest", None),
        (None, None),
    ),
    "blocks the host": (
        lambda s: s.visitor.put(f"/api/blocks/{s.host.id}"),
        *[("unfriended_host", None)] * 2,
    ),
    "is unfriended": (
        lambda s: s.host.delete(f"/api/friends/{s.visitor.id}"),
        ("unfriended", "room_unfriended"),
        ("declined", "room_declined"),
    ),
    "is blocked, which looks the same": (
        lambda s: s.host.put(f"/api/blocks/{s.visitor.id}"),
        ("unfriended", "room_unfriended"),
        ("declined", "room_declined"),
    ),
    "is removed": (
        lambda s: s.host.delete(f"{s.room}/seats/{s.visitor.id}"),
        ("removed", "room_removed"),
        (None, None),
    ),
    "the host starts": (
        lambda s: s.host.post(f"{s.room}/start"),
        (None, None),
        ("full", "room_full"),
    ),
    "the host closes": (lambda s: s.host.delete(s.room), *[("closed", "room_closed")] * 2),
    "the host plays elsewhere": (
        lambda s: fill_room(s.outsider, [s.host]),
        *[("host_playing", "room_host_playing")] * 2,
    ),
    "the host is deleted": (
        lambda s: s.host.delete("/api/me"),
        *[("unknown", "room_host_gone")] * 2,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_visit_ends_with_its_true_cause(site, case):
    happen, *expected = CASES[case]
    for sits, (why, event) in zip((True, False), expected, strict=True):
        host, guest, visitor, outsider = site.players(4)
        room_id, _ = fill_room(host, [guest, visitor] if sits else [guest], seats=5)
        ok(visitor.join(room_id))
        room = f"/api/rooms/{room_id}"
        happen(
            SimpleNamespace(host=host, guest=guest, visitor=visitor, outsider=outsider, room=room)
        )
        assert (ending(visitor, room_id), events(visitor)) == (why, [event] * bool(event))
        assert ending(outsider, room_id) == "unknown"


def test_coming_back_ends_the_old_news_and_a_finished_match_is_not_entered_again(site):
    host, guest = site.players(2)
    room_id = host.open_room(seats=3)
    ok(guest.join(room_id))
    ok(host.delete(f"/api/friends/{guest.id}"))
    assert ok(guest.get("/api/me/export"))["left_rooms"] == [
        {"room_id": room_id, "why": "declined"}
    ]
    host.befriend(guest)
    for _ in range(2):
        ok(guest.join(room_id))
        assert (ending(guest, room_id), events(guest)) == (None, [])
        ok(guest.delete(f"/api/rooms/{room_id}"))
    ok(host.put(f"/api/rooms/{room_id}/invitations/{guest.id}"))
    assert (ending(guest, room_id), ending(host, room_id)) == ("invited", "hosting")
    ok(guest.join(room_id))
    guest.move(ok(host.post(f"/api/rooms/{room_id}/start")), RESIGN)
    assert ending(guest, room_id) == "played"


def test_a_guest_on_another_page_is_told_that_the_lobby_expired(server):
    host, guest = server.player(), server.player()
    room_id, _ = fill_room(host, [guest], seats=3)
    Site([server]).sql(EXPIRE, id=room_id)
    assert ending(guest, room_id) == "expired"
    assert eventually(lambda: news_of(guest)) == [("room_expired", host.name)]
    assert ok(host.get(f"/api/rooms/{room_id}"))["status"] == ending(guest, room_id) == "expired"
