"""Whether a page's `watch` may be answered with what its socket has just been sent."""

import asyncio

import pytest

from yachtclub.bus import Bus
from yachtclub.games.messages import of_presence
from yachtclub.notices import Notice
from yachtclub.sockets.connection import Connection


def view(version):
    return Notice([], "view", "{}", "game", revision=version, version=version)


def presence(opponent_online, game="game"):
    return of_presence(game, ["me", "opponent"], [True, opponent_online])


def is_greeted(heard, greeting=()):
    async def join():
        connection = Connection(Bus(), "me", "game", on_recheck=print)
        for notice in heard:
            connection.hear(notice)
        connection.greet(greeting)
        return connection.was_just_greeted_with("game")

    return asyncio.run(join())


@pytest.mark.parametrize("version", [0, 7])
@pytest.mark.parametrize(
    ("meanwhile", "trusted"),
    [([], True), ([presence(True)], True), ([presence(False)], False)],
)
def test_a_greeting_is_not_trusted_if_another_presence_overtook_it(version, meanwhile, trusted):
    assert is_greeted(meanwhile, [view(version), presence(True)]) == trusted


def test_a_new_match_is_a_greeting_whatever_was_heard_of_the_last():
    assert is_greeted([presence(False, game="last"), view(0), presence(True)])


def test_news_of_a_match_under_way_is_none():
    assert not is_greeted([view(7), presence(True)])
