import copy
import json

import pytest
from click.testing import CliRunner

from tests.support.players import ok
from yachtclub.cli import main


@pytest.fixture(scope="module")
def played(shared_server):
    guest = shared_server.guest()
    state = guest.finish(guest.start("cpu", level="easy"))
    route = f"/api/games/{state['game']['id']}/record"
    return ok(guest.post(route, json={"token": state["token"]}))


@pytest.fixture
def record(played):
    return copy.deepcopy(played)


def run(document, *options, encoding="utf-8"):
    text = json.dumps(document, ensure_ascii=False, indent=1).encode(encoding)
    result = CliRunner().invoke(main, ["verify", "-", *options], input=text)
    return result.exit_code, result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_honest_game_verifies_however_it_was_saved(record, encoding):
    code, output = run(record, "--commitment", record["game"]["commitment"], encoding=encoding)
    assert (code, output[:8]) == (0, "Verified")


def test_one_altered_die_is_found_and_its_move_named(record):
    dice = record["moves"][0]["dice"]
    dice[2] = dice[2] % 6 + 1
    code, output = run(record)
    assert code == 1
    assert "move 1 shows dice" in output


def test_a_cpu_roll_with_a_salt_of_its_own_is_found(record):
    record["moves"][2]["salt"] = "0"
    assert "salt of its own choosing" in run(record)[1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"secret": "00" * 32}, "does not match the commitment"),
        ({"secret": None}, "not finished"),
        ({"winners": []}, "do not follow from the moves"),
        ({"ruleset": "poker"}, "not the record of a game"),
    ],
)
def test_an_altered_game_is_not_verified(record, change, message):
    record["game"] |= change
    code, output = run(record)
    assert code == 1
    assert message in output


def test_another_commitment_than_the_one_seen_is_not_verified(record):
    assert run(record, "--commitment", "ab" * 32)[0] == 1


@pytest.mark.parametrize("document", [[], {}, "text", {"games": []}, {"game": 1, "moves": 2}])
def test_any_other_file_gets_one_line(document):
    code, output = run(document)
    assert (code, output.count("\n"), output[:6]) == (1, 1, "Error:")
