"""Servers are upgraded one by one, so stored JSON keeps the fields of a later release."""

import json

from yachtclub.games.kinds import KINDS
from yachtclub.games.table import Match, Seat
from yachtclub.games.token import token_games, tokens
from yachtclub.keyring import Keyring
from yachtclub.rules import YACHT, Roll
from yachtclub.scores.stat_sums import StatSums

LATER = {"from_a_later_release": [7]}


def test_a_match_is_read_with_fewer_fields_and_keeps_more():
    match = Match.new(60_000, seats=2)
    fields = json.loads(match.model_dump_json()) | LATER
    del fields["rematch_wanted"]
    changed = Match.model_validate_json(json.dumps(fields)).changed(arrived=(1,))
    assert json.loads(changed.model_dump_json()) == fields | {"arrived": [1], "rematch_wanted": []}


def test_stats_keep_the_sums_of_a_later_release():
    sums = StatSums.read(json.dumps({"games": 2} | LATER))
    sums.add(StatSums(games=1))
    assert json.loads(sums.model_dump_json()).items() >= ({"games": 3} | LATER).items()


def test_a_token_keeps_the_fields_of_a_later_release_through_a_move():
    keyring = Keyring("k" * 32)
    table = token_games.start(YACHT, KINDS["cpu"], (Seat(), Seat(cpu="easy")), None)
    purpose = f"game {table.game.id}"
    fields = json.loads(keyring.open(tokens.write(keyring, table), purpose)) | LATER
    fields["seats"][1] |= LATER
    token = keyring.seal(json.dumps(fields).encode(), purpose)

    moved = table._replace(game=tokens.read(keyring, table.game.id, token).game.play(Roll()))
    after = json.loads(keyring.open(tokens.with_moves_of(keyring, token, moved), purpose))
    assert after == fields | {"moves": "0p:r: "}
    assert "CPU" not in json.dumps(after), "a token holds codes, not labels"
