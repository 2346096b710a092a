"""A server's copy of a table, kept up by the notices of another server's moves."""

import random

import orjson

from tests.benchmarks.bots import choose_action
from yachtclub.games import turn_clock
from yachtclub.games.kinds import ROOM
from yachtclub.games.stored.cache import TableCache
from yachtclub.games.table import Match, Seat, Table, new_game
from yachtclub.games.views import view
from yachtclub.matches.lifecycle import start_match
from yachtclub.notices import Notice
from yachtclub.rules import RULESETS, Leave, Position, parse_action


def test_a_copy_that_follows_is_either_the_stored_table_or_an_earlier_one(services):
    repository, rng, copy = services.repository, random.Random(1), TableCache()
    seats = [Seat(id) for id in services.sign_up("一", "二", "三")]
    terms = (RULESETS["yacht"], ROOM, seats, Match.new(60_000, 3))
    game_id = services.write(start_match, repository, *terms).game.id

    def step(tx, number):
        table = repository.load(tx, game_id)
        game, match, turn = table.game, table.match, table.game.position.turn
        if number == 20:
            after = turn_clock.after_timeout(services.library, table, match, tx.now)
        elif number == 30:
            after = table  # As a rename does.
        else:
            action = Leave() if number == 40 else parse_action(choose_action(view(table), rng))
            after = turn_clock.after_command(table, match, turn, game.version, action, tx.now)
        repository.save(tx, table, after)
        return [Notice(*orjson.loads(orjson.dumps(tuple(each)))) for each in tx.notices]

    followed = []
    for number in range(41):
        before = services.read(repository.load, game_id)
        copy.put(before)
        for notice in services.write(step, number) * 2:
            copy.follow(notice)
        stored = services.read(repository.load, game_id)
        assert copy.get(game_id) in (before, stored)
        followed.append(copy.get(game_id) == stored)
    assert [number for number, did in enumerate(followed) if not did] == [30, 40]


def test_only_the_tables_that_ended_last_are_kept_and_they_displace_no_live_one():
    cache, opening = TableCache(), Position.opening(RULESETS["yacht"])
    live, unseen, *others = (Table(new_game(opening), ROOM, (Seat(),)) for _ in range(1000))
    ended = [table._replace(game=table.game.play(Leave())) for table in (unseen, *others)]
    cache.put(live, *others)
    cache.put(*ended[1:], ended[0])
    kept = [table for table in ended if cache.get(table.game.id)]
    assert kept == ended[-200:] == [cache.get(table.game.id) for table in kept]
    assert cache.get(live.game.id) == live
