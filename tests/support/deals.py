"""Moving deals through time, and recomputing their dice without the product's code."""

import hmac
from datetime import date, timedelta

from tests.support import table
from tests.support.players import ok
from yachtclub.clock import MINUTE, now_ms


def close_deal(site, deal, minutes_ago=0):
    at = now_ms() - minutes_ago * MINUTE - 1000
    site.sql("UPDATE deals SET closes_at = :at WHERE id = :id", at=at, id=deal["id"])


def pass_midnight(site, minutes_ago=0):
    """Every daily deal becomes a day older, and today's closes. Returns yesterday's date."""
    rows = site.sql("SELECT id, day FROM deals WHERE day IS NOT NULL ORDER BY day")
    for id, day in rows:
        earlier = (date.fromisoformat(day) - timedelta(days=1)).isoformat()
        site.sql("UPDATE deals SET day = :day WHERE id = :id", day=earlier, id=id)
    close_deal(site, {"id": id}, minutes_ago)
    return earlier


def results(player, deal):
    return ok(player.get(f"/api/deals/{deal['id']}"))


def page_of(player, challenge):
    return ok(player.get(f"/api/challenges/{challenge['id']}"))


def total(state):
    return state["game"]["players"][0]["total"]


def dealt(secret, deal_id, round, roll):
    digest = hmac.digest(secret, f"{deal_id}:{round}:{roll}".encode(), "sha256")
    return [int.from_bytes(digest, "big") // 6**i % 6 + 1 for i in range(5)]


def finish_in_browser(page, guest):
    """Plays the page's token game out over HTTP, which is quicker, and shows its end."""
    key = table.game_key(game_id := table.game_id(page))
    table.version(page)
    saved = table.stored(page, key)
    state = ok(guest.post(f"/api/games/{game_id}/state", json={"token": saved["token"]}))
    ended = guest.finish(state)
    table.store(page, key, saved | {"token": ended["token"]})
    page.reload()
    return ended["game"]
