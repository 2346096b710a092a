"""Making nickname accounts, and the links that do."""

import secrets
from urllib.parse import urlsplit

from tests.support.players import ok


def address_of(link):
    """Its path and query."""
    return urlsplit(link)._replace(scheme="", netloc="").geturl()


def room_link(host, **terms):
    return address_of(ok(host.post("/api/rooms", json={"ruleset": "yacht", **terms}))["link"])


def friend_link(player):
    return f"/f/{ok(player.get('/api/me'))['friend_code']}"


def try_joining(visitor, invitation, name=None):
    name = name or f"n{secrets.token_hex(5)}"
    return visitor.post("/auth/nickname", data={"name": name, "next": invitation})


def signed_in(visitor):
    me = ok(visitor.get("/api/me"))
    visitor.id, visitor.name, visitor.friend_code = me["id"], me["name"], me["friend_code"]
    return visitor


def by_nickname(site, invitation=None, name=None):
    visitor, invitation = site.guest(), invitation or friend_link(site.player())
    reply = try_joining(visitor, invitation, name)
    assert (reply.status_code, reply.headers.get("location")) == (303, invitation), reply.text
    return signed_in(visitor)


def admin_link(server):
    return address_of(server.command("admin-link").stdout.splitlines()[-1])
