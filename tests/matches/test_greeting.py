"""What a socket is sent as it joins, which a page's `watch` is then answered with."""

import pytest

from tests.support.loops import run_async
from yachtclub.bus import Bus
from yachtclub.games.messages import of_presence
from yachtclub.notices import Notice
from yachtclub.sockets.connection import Connection


def view(version):
    return Notice([], "view", "{}", "game", revision=version, version=version)


def presence(opponent_online, game="game"):
    return of_presence(game, ["me", "opponent"], [True, opponent_online])


def joined(heard, greeting=()):
    async def join():
        connection = Connection(Bus(), "me", "game", on_recheck=print)
        for notice in heard:
            connection.hear(notice)
        connection.greet(greeting)
        return connection

    return run_async(join())


@pytest.mark.parametrize("version", [0, 7])
@pytest.mark.parametrize("view_came_too", [False, True])
def test_a_presence_that_overtakes_the_greeting_is_the_one_that_stands(version, view_came_too):
    meanwhile = [presence(False), *[view(version)] * view_came_too, presence(True)]
    connection = joined(meanwhile, [view(version), presence(False)])
    assert list(connection.backlog) == [view(version).text, presence(True).text]
    assert connection.was_just_greeted_with("game")


def test_what_was_heard_of_another_match_does_not_replace_the_greeting():
    connection = joined([presence(False, game="last")], [view(7), presence(True)])
    assert connection.backlog[-1] == presence(True).text


def test_another_matchs_presence_does_not_hide_one_that_overtook_the_greeting():
    meanwhile = [presence(True), presence(False, game="over days")]
    assert joined(meanwhile, [view(7), presence(False)]).backlog[-1] == presence(True).text


@pytest.mark.parametrize(("version", "greets"), [(0, True), (7, False)])
def test_only_the_news_of_a_new_match_counts_as_a_greeting(version, greets):
    assert joined([view(version), presence(True)]).was_just_greeted_with("game") == greets
