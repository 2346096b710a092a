from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.players import ok, refusal
from tests.support.provider import ACCESS_TOKEN, EMAIL, REAL_NAME, Provider
from tests.support.servers import Server, free_port


@pytest.fixture(scope="module")
def running(tmp_path_factory, cache_dir):
    provider, port = Provider().start(), free_port()
    settings = provider.settings | {"port": port, "base_url": f"http://127.0.0.1:{port}"}
    with Server(tmp_path_factory.mktemp("google"), cache_dir, **settings) as server:
        yield provider, server
    provider.stop()


@pytest.fixture
def provider(running):
    running[0].reset()
    return running[0]


@pytest.fixture
def google_site(running):
    return running[1]


def callback_address(visitor, next="/"):
    at_provider = visitor.get("/auth/login", params={"next": next}).headers["location"]
    return visitor.get(at_provider).headers["location"]


def sign_in(visitor, next="/"):
    return visitor.get(callback_address(visitor, next))


def assert_helpful_page(visitor, page, problem):
    assert f'data-problem="{problem}"' in page.text
    assert "/auth/login" in page.text
    assert refusal(visitor.get("/api/me")) == (401, "sign_in_required")


def test_the_flow_asks_for_no_more_than_an_identity(provider, google_site):
    address = google_site.guest().get("/auth/login").headers["location"]
    asked = {name: value for name, (value,) in parse_qs(urlsplit(address).query).items()}
    assert (asked["scope"], asked["response_type"]) == ("openid", "code")
    assert asked["redirect_uri"] == f"{google_site.url}/auth/callback"
    assert asked["state"] and asked["nonce"] and asked["code_challenge"]


def test_a_new_player_picks_a_nickname_and_is_known_on_returning(provider, google_site):
    first, second = google_site.guest(), google_site.guest()
    assert sign_in(first, "/r/123456").headers["location"] == "/welcome?next=%2Fr%2F123456"
    assert ok(first.get("/api/me"))["named"] is False
    assert first.get("/friends").headers["location"] == "/welcome?next=%2Ffriends"
    me = ok(first.patch("/api/me", json={"name": "パンダ"}))
    provider.claims = {"iss": "accounts.example.test", "email": "changed@example.test"}
    assert sign_in(second, "/r/123456").headers["location"] == "/r/123456"
    assert ok(second.get("/api/me")) == me


def test_nothing_from_google_but_the_subject_is_stored_or_logged(provider, google_site):
    visitor = google_site.guest()
    address = callback_address(visitor)
    cookie = visitor.get(address).headers.get_list("set-cookie")[0].lower()
    assert cookie.startswith("yacht_session") and "httponly" in cookie and "samesite=lax" in cookie
    files = google_site.settings["data_dir"].glob("*.sqlite3*")
    written = b"".join(file.read_bytes() for file in files) + google_site.log.encode()
    assert provider.subject.encode() in written
    code = parse_qs(urlsplit(address).query)["code"][0]
    for private in (REAL_NAME, EMAIL, ACCESS_TOKEN, code, visitor.cookies["yacht_session"]):
        assert private.encode() not in written


@pytest.mark.parametrize(
    "next",
    ["https://evil.test/", "//evil.test", "/\\evil.test", "/\t/evil.test", "javascript:1", ""],
)
def test_next_stays_on_this_site(provider, google_site, next):
    visitor = google_site.guest()
    assert sign_in(visitor, next).headers["location"] == "/welcome?next=%2F"
    assert visitor.get("/signin", params={"next": next}).headers["location"] == "/"


def test_a_refusal_gets_a_helpful_page(provider, google_site):
    provider.refuses, visitor = True, google_site.guest()
    assert_helpful_page(visitor, sign_in(visitor), "refused")


def test_a_reloaded_callback_gets_a_helpful_page_and_keeps_the_session(provider, google_site):
    visitor = google_site.guest()
    address = callback_address(visitor)
    visitor.get(address)
    assert 'data-problem="expired"' in visitor.get(address).text
    assert visitor.get("/api/me").status_code == 200


def test_a_callback_begun_in_another_browser_signs_nobody_in(provider, google_site):
    victim = google_site.guest()
    assert_helpful_page(victim, victim.get(callback_address(google_site.guest())), "expired")


@pytest.mark.parametrize(
    "claims",
    [
        {"iss": "https://elsewhere.test"},
        {"aud": "another-client"},
        {"aud": "another-client", "azp": "yacht-client"},
        {"nonce": "replayed"},
        {"nonce": "replayed", "nonce_supported": False},
        {"exp": 1},
        {"sub": ""},
        {"sub": None},
    ],
)
def test_an_id_token_with_a_bad_claim_signs_nobody_in(provider, google_site, claims):
    provider.claims, visitor = claims, google_site.guest()
    assert_helpful_page(visitor, sign_in(visitor), "bad_token")


def test_a_forged_or_missing_id_token_signs_nobody_in(provider, google_site):
    provider.signing_key, visitor = provider.strange_key, google_site.guest()
    assert_helpful_page(visitor, sign_in(visitor), "bad_token")
    provider.omits_id_token = True
    assert_helpful_page(visitor, sign_in(visitor), "bad_token")


def test_a_provider_that_fails_midway_gets_a_helpful_page(provider, google_site):
    provider.broken, visitor = True, google_site.guest()
    assert_helpful_page(visitor, sign_in(visitor), "provider_down")


def test_on_https_cookies_are_secure_and_sign_in_recovers_with_the_provider(new_server):
    provider = Provider()
    visitor = new_server(**provider.settings, base_url="https://yacht.example").guest()
    assert_helpful_page(visitor, visitor.get("/auth/login"), "provider_down")
    provider.start()
    begun = visitor.get("/auth/login")
    back = urlsplit(visitor.get(begun.headers["location"]).headers["location"])
    flow_cookie = begun.headers["set-cookie"]
    done = visitor.get(f"{back.path}?{back.query}", headers={"cookie": flow_cookie.split(";")[0]})
    provider.stop()
    assert done.status_code == 303
    assert all("secure" in c.lower() for c in (flow_cookie, *done.headers.get_list("set-cookie")))


def test_lines_browser_is_told_how_to_open_a_real_one(provider, google_site):
    line = {"user-agent": "Mozilla/5.0 (iPhone) Mobile/15E148 Safari Line/14.1.0"}
    page = google_site.guest().get("/auth/login?next=/r/123456", headers=line)
    assert "data-in-app" in page.text


def test_there_is_no_demo_sign_in_beside_google(google_site):
    assert google_site.guest().post("/auth/demo", data={"name": "a"}).status_code == 404
