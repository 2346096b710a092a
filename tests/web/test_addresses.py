"""Pages' addresses, as chat apps pass them on and as link checkers ask for them."""

import pytest

LINKS = [
    "/",
    "/ranking",
    "/rules/yawn",
    "/games/0a1b2c",
    "/games/0a1b2c/review?move=12",
    "/position?ruleset=yacht&rolls_left=1&dice=12345",
    "/r/123456",
    "/r/123456?openExternalBrowser=1",
    "/f/ABCD2345",
    "/signin",
]


@pytest.mark.parametrize("link", LINKS)
def test_a_link_opens_with_the_rest_of_its_sentence(server, link):
    guest = server.guest()
    for rest in (
        "。",
        ")",
        "）",
        "」です",
        ").",
        "!",
        "、きてね",
        "　よろしく",
        "%20ok",
        ">",
        "🎲",
    ):
        assert guest.get(link + rest).headers["location"] == link, rest


def test_a_code_in_an_address_is_read_as_a_pasted_one_is(server):
    assert server.guest().get("/r/１２３ー４５６。").headers["location"] == "/r/123456"


@pytest.mark.parametrize("page", ["", "/board"])
def test_a_tournaments_id_may_be_typed_in_the_groups_that_its_board_shows(server, page):
    typed = server.guest().get(f"/t/0A1b 2c3d-4e5f　６７８９ abcd{page}。")
    assert typed.headers["location"] == f"/t/0a1b2c3d4e5f6789abcd{page}"


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/position?dice=１２３４５", 200),
        ("/position?dice=1、2、3", 200),
        ("/signin?next=/r/123456。", 200),
        ("/api/rulesets。", 404),
        ("//elsewhere.test。", 404),
        ("/%2Felsewhere.test)", 404),
    ],
)
def test_other_addresses_are_left_alone(server, address, status):
    assert server.guest().get(server.url + address).status_code == status


def test_every_page_answers_head_as_it_does_get(server):
    for visitor in (server.guest(), server.player()):
        for path in (*LINKS, "/welcome", "/privacy", "/account", "/manifest.webmanifest", "/none"):
            head, get = visitor.head(path), visitor.get(path)
            assert (head.status_code, head.content) == (get.status_code, b""), path
            assert head.headers.get("content-type") == get.headers.get("content-type")
