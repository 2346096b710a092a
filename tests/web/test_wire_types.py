"""What the server takes and sends is what its OpenAPI document and the docs say."""

import re
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.support.operating import ROOT
from tests.support.players import Match, ok
from tests.support.tournaments import Tournament
from yachtclub.refusals import STATUS_AND_MESSAGE, ErrorCode
from yachtclub.rules import RuleError, parse_action
from yachtclub.web.openapi import DescribedApp

COMPONENTS = DescribedApp().openapi()["components"]
MANUAL = (ROOT / "docs/api.md").read_text("utf-8")
ROLL = {"type": "roll"}


def names_in(text):
    return re.findall(r"`(\w+)`", text)


def schema(name):
    return Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": COMPONENTS})


def answers(socket):
    """What the socket's commands so far were answered with, as (id, "ack" or an error's code)."""
    return [
        (message.get("id"), message["error"]["code"] if "error" in message else "ack")
        for message in socket.drain()
        if message["type"] in ("ack", "error")
    ]


def test_every_error_code_has_a_message_and_is_documented_with_its_status():
    assert set(get_args(ErrorCode.__value__)) == set(STATUS_AND_MESSAGE)
    rows = re.findall(r"^\| (\d{3}) \| (.*)", MANUAL, re.M)
    listed = {code: int(status) for status, codes in rows for code in names_in(codes)}
    assert listed == {code: status for code, (status, _) in STATUS_AND_MESSAGE.items()}


def test_the_docs_name_every_type_of_message():
    for name, label in {"ClientMessage": "To", "ServerMessage": "From"}.items():
        union = COMPONENTS["schemas"][name]
        members = (each["$ref"].split("/")[-1] for each in union.get("oneOf") or union["anyOf"])
        types = {COMPONENTS["schemas"][each]["properties"]["type"]["const"] for each in members}
        (row,) = re.findall(rf"^\| {label} the server \| (.*)", MANUAL, re.M)
        assert set(names_in(row)) == types


def test_the_documented_bot_plays_a_game_to_its_end(server):
    (program,) = re.findall(r"^```python\n(.*?)^```", MANUAL, re.DOTALL | re.M)
    names = {}
    exec(program.replace("http://127.0.0.1:8000", server.url), names)
    names["site"].close()
    assert names["game"]["ended"] == "completed"


@given(
    st.fixed_dictionaries(
        {"type": st.sampled_from(["roll", "score", "resign", "forfeit"])},
        optional={
            "held": st.lists(st.integers(-1, 5) | st.booleans(), max_size=6) | st.none(),
            "salt": st.text("09afG", max_size=34) | st.integers(),
            "category": st.just("ones") | st.none(),
        },
    )
)
def test_the_schema_of_an_action_admits_just_what_the_rules_read(action):
    try:
        readable = bool(parse_action(action))
    except RuleError:
        readable = False
    assert schema("ActionRequest").is_valid(action) == readable


def test_every_type_of_message_is_sent_as_the_document_describes_it(server):
    host, guest = server.player(), server.player()
    listening = guest.socket()
    listening.send("queue", ruleset="yawn", id=1)
    listening.send("unqueue")
    listening.send("count_waiting")
    listening.send("dance", id="two")
    heard = listening.drain()
    host.befriend(guest)
    ok(host.delete(f"/api/rooms/{guest.open_room(invite=host.id)}"))
    ok(guest.post(f"/api/challenges/{host.challenge(invite=guest.id)['id']}/seen"))
    listening.send("follow", tournament=Tournament(server, host, guest).id)
    heard.append(listening.expect("board", skipped=heard))
    match = Match.in_room(host, guest)
    match.move()
    match.mover.send("hold", game=match.id, version=1, held=[0])
    match.mover.send("react", game=match.id, reaction="nice")
    match.finish()
    listening.send("ping")
    heard += [*listening.drain(), listening.expect("pong")]

    for message in heard:
        schema("ServerMessage").validate(message)
    described = COMPONENTS["schemas"]["ServerMessage"]["anyOf"]
    assert len({message["type"] for message in heard}) == len(described)


def test_a_commands_id_comes_back_in_its_acknowledgement_or_its_error(server):
    match = Match.random(server.player(), server.player())
    move = {"game": match.id, "version": 0, "action": ROLL}
    match.mover.send("move", id=0, **move)
    match.mover.send("move", id="again", **move)
    match.mover.send("move", id=3, **move | {"action": {"type": "roll", "held": [9]}})
    match.mover.send("dance", id=4)
    match.mover.send("watch", game=match.id)
    assert answers(match.mover) == [
        (0, "ack"),
        ("again", "stale"),
        (3, "bad_held"),
        (4, "bad_message"),
    ]
    assert answers(match.waiter) == []


def test_a_move_is_acknowledged_after_its_view(server):
    match = Match.random(server.player(), server.player())
    match.mover.drain()
    match.mover.send("move", id=1, game=match.id, version=0, action=ROLL)
    assert [message["type"] for message in match.mover.drain()][-2:] == ["game", "ack"]


def test_an_id_that_is_no_number_or_text_is_ignored_like_any_unknown_field(server):
    socket = server.player().socket()
    for id in ("x" * 1000, 1.5, True, [1], None):
        socket.send("unqueue", id=id)
    assert answers(socket) == [("x" * 1000, "ack"), (1.5, "ack")]
