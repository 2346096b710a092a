"""What every request passes first: origins, sizes, headers and the client's address."""

import json
import re
from types import SimpleNamespace

import httpx
import pytest
from starlette.testclient import TestClient
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.operating import enrol, events
from tests.support.players import ok, refusal
from tests.support.servers import Server, eventually
from yachtclub.app import create_app
from yachtclub.settings import Settings
from yachtclub.web import limits
from yachtclub.web.json_input import MAX_BODY_BYTES, MAX_DEPTH, MAX_MESSAGE_BYTES

BASE_URL = "https://yacht.example"
JSON = {"Content-Type": "application/json"}
SOLO = {"ruleset": "yacht", "mode": "solo"}


@pytest.fixture(scope="module")
def public_server(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("public")
    with Server(folder, cache_dir, base_url=BASE_URL, demo=False, rate_limits="on") as running:
        yield running


def answers_to(player, origin):
    """The statuses of a write and of a socket's handshake."""
    write = player.post("/api/games", json=SOLO, headers={"Origin": origin})
    try:
        return write.status_code, player.socket(origin=origin).connection.response.status_code
    except InvalidStatus as refused:
        return write.status_code, refused.response.status_code


def nested(depth):
    return "[" * depth + "]" * depth


def test_without_a_base_url_the_origin_must_be_the_host(server):
    player = server.player()
    assert answers_to(player, server.url) == (200, 101)
    for foreign in ("https://other.example", "http://127.0.0.1", f"{server.url}0", "null", ""):
        assert answers_to(player, foreign) == (403, 403), foreign


def test_with_a_base_url_only_that_origin_may_write(public_server):
    player = enrol(public_server, public_server.guest())
    assert answers_to(player, BASE_URL) == (200, 101)
    for foreign in (public_server.url, "http://yacht.example", f"{BASE_URL}.other.example"):
        assert answers_to(player, foreign) == (403, 403), foreign


@pytest.mark.parametrize(
    "request_line", ["DELETE /api/me", "PATCH /api/me", "POST /auth/logout", "PUT /api/blocks/a"]
)
def test_a_foreign_write_of_any_method_changes_nothing(server, request_line):
    player, foreign = server.player(), {"Origin": "https://other.example"}
    response = player.request(*request_line.split(), json={"name": "別の名前"}, headers=foreign)
    assert refusal(response) == (403, "foreign_origin")
    assert ok(player.get("/api/me", headers=foreign))["name"] == player.name


def test_pages_pictures_replies_and_refusals_all_carry_the_security_headers(server):
    guest = server.guest()
    home = guest.get("/")
    picture, script = (
        re.search(rf'"(/static/[^"]+[.]{kind})"', home.text)[1] for kind in ("svg", "js")
    )
    foreign = guest.post("/api/games", headers={"Origin": "null"})
    for response in (home, foreign, *map(guest.get, (picture, "/api/rulesets", "/nowhere"))):
        policy = response.headers["Content-Security-Policy"]
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
        assert "unsafe" not in policy
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Referrer-Policy"] == "same-origin"
        assert "Access-Control-Allow-Origin" not in response.headers
    assert guest.get(script).headers["X-Content-Type-Options"] == "nosniff"
    assert home.headers["Cache-Control"] == "private, no-cache"
    # Back would otherwise show a page the replies of its last visit, or of the last player.
    assert guest.get("/api/session").headers["Cache-Control"] == "private, no-store"


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/manifest.webmanifest", "/api/me"])
def test_head_is_answered_as_get_is(server, path):
    guest = server.guest()
    got, head = guest.get(path), guest.head(path)
    assert (head.status_code, head.content) == (got.status_code, b"")
    assert head.headers["Content-Length"] == got.headers["Content-Length"]


def visit(server, address, host, **headers):
    """Follows redirects. The server gets `host` for the address's own, unless that is None."""
    seen = [address]
    while len(seen) < 6:
        url = httpx.URL(seen[-1])
        given = {"Host": host or url.netloc.decode(), **headers}
        response = server.guest().get(url.raw_path.decode(), headers=given)
        if not response.is_redirect:
            assert response.is_success
            return seen
        seen.append(str(url.join(response.headers["Location"])))
    pytest.fail(f"a loop: {seen}")


@pytest.mark.parametrize("name", ["www.yacht.example", "yacht.example.", "yacht.example:8443"])
@pytest.mark.parametrize("page", ["/", "/position?ruleset=yawn&x=%2F"])
def test_a_page_under_a_second_name_leads_to_the_base_url(public_server, name, page):
    assert visit(public_server, f"https://{name}{page}", None)[-1] == BASE_URL + page


@pytest.mark.parametrize("host", [None, "127.0.0.1:8000", "[::1]:8000", "yachtclub", "10.0.0.2"])
def test_a_plain_proxy_causes_no_redirect_but_the_one_for_a_trailing_slash(public_server, host):
    page = f"{BASE_URL}/ranking"
    assert visit(public_server, f"{page}/?ruleset=yawn", host)[1:] == [f"{page}?ruleset=yawn"]


def test_a_proxy_that_rewrites_the_host_to_a_name_causes_no_loop(public_server):
    page, inner = f"{BASE_URL}/ranking", "app.hosting.example"
    assert visit(public_server, page, inner) == [page, f"{page}?redirected=1"]
    assert visit(public_server, page, inner, Referer=f"{BASE_URL}/") == [page]
    assert visit(public_server, page, inner, **{"X-Forwarded-Host": "yacht.example"}) == [page]


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/openapi.json", "/api/leaderboard"])
def test_programs_are_answered_under_any_name(public_server, path):
    assert not public_server.guest().get(path, headers={"Host": "app.example"}).is_redirect


def test_without_a_base_url_a_trailing_slash_keeps_the_address_in_the_browser(server):
    assert visit(server, f"{BASE_URL}/ranking/", "127.0.0.1:8000")[-1] == f"{BASE_URL}/ranking"


def test_a_page_on_the_sites_own_port_leads_to_the_base_url_from_a_private_name_too(tmp_path):
    base_url = "http://localhost:8000"
    app = create_app(Settings(base_url=base_url, data_dir=tmp_path))
    response = TestClient(app, "http://127.0.0.1:8000").get("/terms")
    assert (response.status_code, response.url) == (200, f"{base_url}/terms")


def test_only_an_https_site_tells_browsers_to_insist_on_https(server, public_server):
    assert "Strict-Transport-Security" in public_server.guest().get("/").headers
    assert "Strict-Transport-Security" not in server.guest().get("/").headers


def test_a_body_may_fill_the_limit_but_not_pass_it_whether_or_not_it_declares_its_length(server):
    guest, full = server.guest(), json.dumps(SOLO).ljust(MAX_BODY_BYTES).encode()
    ok(guest.post("/api/games", content=full, headers=JSON))
    for content in (full + b" ", iter([full, b" "])):
        response = guest.post("/api/games", content=content, headers=JSON)
        assert refusal(response) == (413, "too_large")


def test_json_may_nest_only_so_deep(server):
    def start(depth, headers=JSON):
        content = json.dumps(SOLO | {"extra": None}).replace("null", nested(depth - 1))
        return server.guest().post("/api/games", content=content, headers=headers)

    ok(start(MAX_DEPTH))
    for response in (start(MAX_DEPTH + 1), start(10_000), start(10_000, headers={})):
        assert refusal(response) == (400, "bad_request")


def test_a_large_or_deep_message_gets_an_error_and_a_huge_one_closes_the_socket(server):
    socket = server.player().socket()
    socket.connection.send('{"type": "ping"}'.ljust(MAX_MESSAGE_BYTES))
    socket.expect("pong")
    socket.connection.send('{"type": "ping"}'.ljust(MAX_MESSAGE_BYTES + 1))
    assert socket.expect_error() == "too_large"
    socket.connection.send(f'{{"type": "ping", "extra": {nested(MAX_DEPTH)}}}')
    assert socket.expect_error() == "bad_message"
    socket.connection.send(" " * (64 * 1024 + 1))
    assert eventually(lambda: socket.connection.close_code) == 1009


@pytest.mark.parametrize("path", ["/", "/static/v/js/main.js", "/api/me"])
def test_a_socket_to_any_other_path_is_refused(server, path):
    with pytest.raises(InvalidStatus) as refused:
        connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None).close()
    assert refused.value.response.status_code in (403, 404)


@pytest.mark.parametrize("host", ["[", "a:b", "", "a/b?c#d", "[::1]x"])
@pytest.mark.parametrize("path", ["/", "/stats", "/nowhere", "/api/games/"])
def test_a_malformed_host_causes_no_server_error(server, host, path):
    assert server.guest().get(path, headers={"Host": host}).status_code < 500


@pytest.mark.parametrize("path", ["%00", "..%2f..%2fpyproject.toml", "a" * 5000, "js", "%ff"])
def test_a_path_that_names_no_static_file_is_not_found(server, path):
    assert refusal(server.guest().get(f"/static/v/{path}")) == (404, "not_found")


def logged_clients(server, client, route, forwarded_for):
    """`route` must be one that no other test asks this server for."""
    client.get(route, headers={"X-Forwarded-For": forwarded_for})
    return eventually(lambda: [e["client"] for e in events(server) if e.get("route") == route])


def test_a_trusted_proxy_names_the_client_who_cannot_put_another_before_it(public_server):
    proxy, chain = public_server.guest(), "198.51.100.1, 203.0.113.7"
    assert logged_clients(public_server, proxy, "/api/rulesets", chain) == ["203.0.113.7"]


def test_an_untrusted_peer_cannot_name_another_address(public_server, new_client, address):
    stranger = new_client(public_server)
    assert logged_clients(public_server, stranger, "/api/friends", "203.0.113.7") == [address]


def test_limits_hold_in_a_single_process_without_redis(public_server):
    player = enrol(public_server, public_server.guest())
    statuses = [player.get("/api/me/export").status_code for _ in range(limits.EXPORTS.most + 1)]
    assert statuses == [200] * limits.EXPORTS.most + [429]


@pytest.mark.parametrize(
    ("host", "counted_as"),
    [("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"), ("::ffff:203.0.113.7", "203.0.113.7")],
)
def test_one_ipv6_subscriber_counts_as_one_address(host, counted_as):
    assert limits.address(SimpleNamespace(client=SimpleNamespace(host=host))) == counted_as


def test_a_script_of_another_build_is_one_that_reloads_its_page(server):
    guest = server.guest()
    build = guest.get("/api/session").headers["Yacht-Build"]
    script = re.search(rf'src="(/static/{build}/[^"]+[.]js)"', guest.get("/terms").text)[1]
    outdated = guest.get(script.replace(build, "0123456789"))
    assert "location.reload" in outdated.text and outdated.text != guest.get(script).text
    assert outdated.headers["Cache-Control"] == "no-store"
    assert guest.get(f"/static/{build}/bundle/js/gone.js").status_code == 404
