"""Nothing that a client sends causes a server error. PostgreSQL is the fussier about its input."""

import json
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.forking import run_python
from tests.support.operating import ROOT
from tests.support.players import Match, ok, refusal
from tests.support.sites import Site
from yachtclub.web.auth.identity import COOKIE

ODD_TEXT = st.sampled_from(["", "\0", "\ud800", "a" * 24, "０", "%", "' OR 1=1"]) | st.text()
SCALARS = st.none() | st.booleans() | st.integers() | st.just(2**63) | st.floats() | ODD_TEXT
ANYTHING = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(ODD_TEXT, inner), max_leaves=5
)
TYPES = ["move", "hold", "react", "queue", "unqueue", "watch", "follow", "rematch"]
SLOTS = st.lists(st.integers(-1, 5), max_size=6)


def objects(**plausible):
    """Mostly right, so that they get past the first checks, with a field or two lost or spoilt."""

    def spoil(whole, spoilt, lost):
        return {name: value for name, value in (whole | spoilt).items() if name not in lost}

    names = st.sampled_from(sorted(plausible))
    return st.builds(
        spoil,
        st.fixed_dictionaries(plausible),
        st.dictionaries(names, ANYTHING, max_size=2),
        st.sets(names, max_size=1),
    )


ACTIONS = objects(
    type=st.sampled_from(["roll", "score"]),
    held=SLOTS,
    salt=st.text("0123456789abcdef", max_size=33),
    category=st.sampled_from(["ones", "yacht", "choice"]),
)
# The match moves on between examples, so its id and version are filled in on sending.
MESSAGES = objects(
    type=st.just("move") | st.sampled_from(TYPES),
    game=st.just("GAME"),
    tournament=st.just("0" * 20),
    version=st.just("VERSION"),
    action=ACTIONS,
    held=SLOTS,
    ruleset=st.sampled_from(["yacht", "yawn"]),
    reaction=st.just("nice"),
    want=st.booleans(),
)


@pytest.fixture(scope="module")
def fuzzed_site(tmp_path_factory, cache_dir, postgres, redis):
    """The fuzzer leaves rooms, tickets and games behind, which other tests must not meet."""
    with Site.of_two(tmp_path_factory.mktemp("fuzzed"), cache_dir, postgres, redis) as running:
        yield running


def test_schemathesis_finds_no_server_error_and_no_reply_that_breaks_the_spec(
    fuzzed_site, tmp_path
):
    player = fuzzed_site.player()
    ranked = player.finish(player.start("solo"))["game"]["id"]
    (tmp_path / "schemathesis.toml").write_text(
        f'[[operations]]\ninclude-path-regex = "review|replay|retry|record"\n'
        f'parameters = {{ "path.game_id" = "{ranked}" }}\n'
    )
    run = run_python(
        *("-m", "schemathesis.cli", "run", f"{player.base_url}/openapi.json"),
        *("--header", f"Cookie: {COOKIE}={player.cookies[COOKIE]}"),
        *("--checks", "not_a_server_error,response_schema_conformance"),
        *("--phases", "examples,coverage,fuzzing", "--max-examples", "4", "--seed", "1"),
        *("--suppress-health-check", "all", "--generation-database", "none"),
        *("--max-redirects", "0", "--request-timeout", "60", "--no-color"),
        # These would end the session that the other operations need.
        *("--exclude-name", "DELETE /api/me", "--exclude-name", "POST /auth/logout"),
        cwd=tmp_path,
        # Hypothesis keeps its Unicode tables there, which take seconds to make.
        env={"NO_PROXY": "*", "HYPOTHESIS_STORAGE_DIRECTORY": str(ROOT / ".hypothesis")},
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert ok(player.get("/api/me"))["id"] == player.id
    assert all("Traceback" not in server.log for server in fuzzed_site.servers)


def test_no_socket_message_causes_a_server_error_or_closes_the_socket(fuzzed_site):
    match = Match.in_room(*fuzzed_site.players(2))
    match.move()
    codes = set()

    def send(frame):
        socket = match.mover
        socket.connection.send(frame)
        for reply in socket.drain():
            if reply["type"] == "error":
                assert reply["error"]["code"] not in ("server_error", "unavailable")
                codes.add(reply["error"]["code"])
            elif reply["type"] == "game" and reply["game"]["version"] > match.game["version"]:
                match.game = reply["game"]

    @settings(max_examples=300)
    @given(MESSAGES)
    def check_near_misses(message):
        text = json.dumps(message).replace('"GAME"', f'"{match.id}"')
        send(text.replace('"VERSION"', str(match.game["version"])))

    @given(ANYTHING.map(json.dumps) | st.text() | st.binary())
    def check_noise(frame):
        send(frame)

    check_near_misses()
    check_noise()
    assert len(codes) > 3, "the messages did not get past the first checks"


def test_no_action_sent_with_a_good_token_causes_a_server_error(server):
    guest = server.guest()
    rolled = guest.move(guest.start("cpu", practice=True))

    @given(ACTIONS | ANYTHING, st.just(1) | SCALARS)
    def check(action, version):
        body = json.dumps({"token": rolled["token"], "version": version, "action": action})
        path, headers = f"/api/games/{rolled['game']['id']}", {"Content-Type": "application/json"}
        assert guest.post(f"{path}/moves", content=body, headers=headers).status_code < 500

    check()


def test_a_token_with_any_change_is_refused_as_damaged(server):
    guest = server.guest()
    started = guest.start("cpu", practice=True)
    token, path = started["token"], f"/api/games/{started['game']['id']}"
    body = {"version": 0, "action": {"type": "roll"}}
    routes = ["state", "moves", "undo", "review", "replay", "retry", "record"]

    @settings(max_examples=200)
    @given(
        st.sampled_from(routes),
        st.integers(0, len(token)),
        st.integers(0, 2) | st.just(len(token)),
        st.text(string.printable, max_size=3) | st.text(max_size=40),
    )
    def check(route, start, cut, inserted):
        changed = token[:start] + inserted + token[start + cut :]
        if changed != token:
            response = guest.post(f"{path}/{route}", json=body | {"token": changed})
            assert refusal(response) == (400, "bad_token")

    check()
