import time
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.nicknames import by_nickname, friend_link, signed_in
from tests.support.pages import link
from tests.support.players import ok, refusal
from tests.support.provider import ACCESS_TOKEN, EMAIL, REAL_NAME, Provider
from tests.support.servers import Server, eventually, free_port

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"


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


def test_the_flow_asks_for_the_least_that_google_allows(provider, google_site):
    address = google_site.guest().get("/auth/login").headers["location"]
    asked = {name: value for name, (value,) in parse_qs(urlsplit(address).query).items()}
    assert (asked["scope"], asked["response_type"]) == ("openid profile", "code")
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
    visitor, picture = google_site.guest(), "https://pictures.example.test/face"
    provider.claims = {"picture": picture}
    address = callback_address(visitor)
    cookie = visitor.get(address).headers.get_list("set-cookie")[0].lower()
    assert cookie.startswith("yacht_session") and "httponly" in cookie and "samesite=lax" in cookie
    files = google_site.settings["data_dir"].glob("*.sqlite3*")
    written = b"".join(file.read_bytes() for file in files) + google_site.log.encode()
    assert provider.subject.encode() in written
    code = parse_qs(urlsplit(address).query)["code"][0]
    for private in (
        REAL_NAME,
        picture,
        EMAIL,
        ACCESS_TOKEN,
        code,
        visitor.cookies["yacht_session"],
    ):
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


@pytest.mark.parametrize(
    "agent",
    [
        f"{IPHONE} Mobile/15E148 Safari Line/14.1.0",
        f"{IPHONE} Mobile/15E148",
        f"{IPHONE} Mobile/15E148 Twitter for iPhone/10.0",
        "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)",
    ],
)
def test_an_in_app_browser_is_told_how_to_open_a_real_one(provider, google_site, agent):
    page = google_site.guest().get("/auth/login?next=/r/123456", headers={"user-agent": agent})
    assert "data-in-app" in page.text
    assert ("ブラウザで開く</a>" in page.text) == ("Line/" in agent)


@pytest.mark.parametrize(
    ("ending", "query"),
    [
        ("Version/17.5 Mobile/15E148 Safari/604.1", {}),
        ("CriOS/126.0 Mobile/15E148 Safari/604.1", {}),
        ("Mobile/15E148", {"home_screen": 1}),
    ],
)
def test_an_iphones_real_browsers_go_on_to_google(provider, google_site, ending, query):
    agent = {"user-agent": f"{IPHONE} {ending}"}
    begun = google_site.guest().get("/auth/login", params=query, headers=agent)
    assert begun.headers["location"].startswith(provider.url)


def test_each_sign_in_keeps_its_own_destination(provider, google_site):
    visitor = google_site.guest()
    invited, other = callback_address(visitor, "/r/123456"), callback_address(visitor, "/stats")
    assert visitor.get(other).headers["location"] == "/welcome?next=%2Fstats"
    assert visitor.get(invited).headers["location"] == "/welcome?next=%2Fr%2F123456"
    assert 'href="/r/123456"' in visitor.get(invited).text


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        ({"client_secret": "another"}, "invalid_client"),
        ({"claims": {"iat": int(time.time()) + 86_400}}, "future"),
        ({"claims": {"exp": 1}}, "expired_token"),
        ({"refuses": True}, "access_denied"),
        ({"broken": True}, "http_502"),
    ],
)
def test_the_log_says_why_a_sign_in_failed(provider, google_site, fault, logged):
    vars(provider).update(fault)
    earlier = len(google_site.log)
    sign_in(google_site.guest())
    eventually(lambda: "sign-in failed" in google_site.log[earlier:])
    assert logged in google_site.log[earlier:]


def test_the_button_has_googles_logo_colours_and_font_from_this_site(google_site, new_page):
    page, hosts = new_page(google_site), set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).port))
    page.goto("/signin")
    button = link(page, "Google でログイン")
    expect(button).to_have_css("background-color", "rgb(255, 255, 255)")
    assert button.locator("img").evaluate("(logo) => logo.naturalWidth")
    assert page.evaluate("async () => (await document.fonts.load('500 1em Google Sans')).length")
    assert hosts == {google_site.port}


def test_there_is_no_demo_sign_in_beside_google(google_site):
    assert google_site.guest().post("/auth/demo", data={"name": "a"}).status_code == 404


def google_player(google_site, provider):
    provider.reset()
    player = google_site.guest()
    sign_in(player)
    return signed_in(player)


def attaching(player):
    """The address that Google sends the player back to."""
    return player.get(player.post("/auth/link").headers["location"]).headers["location"]


def test_google_is_attached_only_by_its_button_and_to_the_account_that_pressed_it(
    google_site, provider
):
    invitation = friend_link(google_player(google_site, provider))
    player, sibling = (by_nickname(google_site, invitation) for _ in range(2))
    code = ok(sibling.post("/api/me/transfer-code"))["code"]
    own_code = ok(player.post("/api/me/transfer-code"))["code"]
    assert player.get(attaching(player)).status_code == 409  # The inviter's own identity.

    provider.reset()
    back = attaching(player)
    player.post("/auth/transfer", data={"code": code})
    assert player.get(back).status_code == 409
    sign_in(player)
    assert ok(player.get("/api/me"))["id"] not in (player.id, sibling.id)
    assert ok(sibling.get("/api/me"))["nickname_only"]

    provider.reset()
    player.post("/auth/transfer", data={"code": own_code})
    assert player.get(attaching(player)).status_code == 303
    elsewhere = google_site.guest()
    sign_in(elsewhere)
    assert ok(elsewhere.get("/api/me")).items() >= {"id": player.id, "limited": False}.items()


def test_attaching_sheds_no_ban_and_nothing_that_a_deleted_account_left(google_site, provider):
    blocker = google_player(google_site, provider)
    player = by_nickname(google_site, friend_link(blocker))
    player.befriend(blocker)
    challenge = blocker.challenge()
    google_site.command("players", "ban", google_player(google_site, provider).id)
    assert player.get(attaching(player)).status_code == 403

    earlier = google_player(google_site, provider)
    earlier.attempt(challenge["deals"][0])
    player.finish(player.attempt(challenge["deals"][0]))
    google_site.command("players", "rename", earlier.id, "なまえ", "--lock")
    ok(blocker.put(f"/api/blocks/{earlier.id}"))
    ok(earlier.delete("/api/me"))
    assert player.get(attaching(player)).status_code == 303

    assert refusal(player.patch("/api/me", json={"name": player.name})) == (403, "name_locked")
    lists = ok(blocker.get("/api/friends"))
    assert (lists["friends"], [each["id"] for each in lists["blocked"]]) == ([], [player.id])
    ok(blocker.delete(f"/api/blocks/{player.id}"))
    assert ok(blocker.get(f"/api/challenges/{challenge['id']}"))["standings"] == []


@pytest.mark.parametrize(
    "next", ["/r/123456?openExternalBrowser=1&key=" + "a" * 24, "/" + "あ" * 300]
)
def test_unfinished_sign_ins_never_outgrow_the_4_kb_that_nginx_allows(provider, google_site, next):
    visitor = google_site.guest()
    for _ in range(15):
        reply = visitor.get("/auth/login", params={"next": next})
        assert sum(len(name) + len(value) + 4 for name, value in reply.headers.raw) < 3800
    assert sign_in(visitor, "/stats").headers["location"] == "/welcome?next=%2Fstats"
