"""A short run in WebKit, since most players are on iPhones."""

import pytest
from playwright.sync_api import expect

from tests.browser.webkit.driver import copy_that_notes_errors, launch
from tests.support import table
from tests.support.servers import Server, eventually
from tests.support.tournaments import Tournament
from yachtclub.web.pages import routes

pytestmark = pytest.mark.slow

TAPPED_TURNS, MATCH_TURNS = 2, 4
LOAD_ANOTHER_PAGES_SCRIPT = """
  const src = new URL("js/pages/account/welcome.js", document.scripts[0].src);
  document.head.append(Object.assign(document.createElement("script"), {type: "module", src}));
"""
LOADING = "return [...document.querySelectorAll('.spinner')].some((each) => each.offsetParent)"


@pytest.fixture(scope="module")
def server(tmp_path_factory, cache_dir):
    """Its own, so that no clock runs out on a busy machine and nobody else is in the queue."""
    tree = copy_that_notes_errors(tmp_path_factory.mktemp("tree"))
    with Server(tree / "server", cache_dir, tree=tree, turn_seconds=600) as running:
        yield running


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with launch(tmp_path_factory.mktemp("webkit")) as running:
        yield running


def test_a_script_error_would_be_noticed(server, webkit):
    webkit.visit_as(server)
    webkit.run(LOAD_ANOTHER_PAGES_SCRIPT)
    assert "Error" in eventually(webkit.errors)[0]


def test_a_guest_plays_a_solo_game(server, webkit):
    webkit.visit_as(server)
    webkit.goto("/")
    webkit.wait_for(".home:not([aria-busy=true])")
    webkit.tap("#solo")
    for turn in range(TAPPED_TURNS):
        webkit.play_turn(2 * turn)
    webkit.run(f"({table.PLAY})(-1)")
    eventually(lambda: "サイコロ検証済み" in webkit.text("[data-result]"), seconds=150)
    assert webkit.errors() == []


def test_a_match_is_played_against_chromium(server, webkit, new_page):
    player, rival = server.player(), server.player()
    chromium = new_page(server, rival)
    webkit.visit_as(server, player)
    webkit.goto("/match")
    chromium.goto("/match")
    game = player.game(table.game_id(chromium))["game"]
    for turn in range(MATCH_TURNS):
        if game["players"][turn % 2]["user"] == player.id:
            webkit.play_turn(2 * turn)
        else:
            table.play_turn(chromium)
    webkit.wait_for_version(2 * MATCH_TURNS)
    webkit.tap("#leave")
    webkit.tap("[data-accept]")
    expect(table.result(chromium)).to_contain_text("勝ち")
    eventually(lambda: "負け" in webkit.text("[data-result]"))
    assert webkit.errors() == []


@pytest.mark.parametrize("signed_in", [False, True])
def test_every_page_opens_without_a_script_error(server, webkit, signed_in):
    player, host = server.player(), server.player()
    challenge = host.challenge()
    values = {
        "game_id": player.finish(player.start())["game"]["id"],
        "room_id": host.open_room(),
        "friend_code": host.friend_code,
        "day": player.today()["date"],
        "challenge_id": challenge["id"],
        "deal_id": challenge["deals"][0]["id"],
        "tournament_id": Tournament(server, host, player).id,
        "lesson_id": "zero",
        "puzzle_id": "next",
        "ruleset_id": "yacht",
    }
    pages = [route.path.format(**values) for route in routes.router.routes if "." not in route.path]
    webkit.visit_as(server, player if signed_in else None)
    for path in (*pages, "/signin", f"/t/{values['tournament_id']}/board"):
        webkit.goto(path)
        eventually(lambda: not webkit.run(LOADING))
        assert webkit.errors() == [], path
