"""Which addresses are a push service's. A player gives the address, and the server calls it."""

from collections.abc import Collection

import httpx2

_HOSTS = ("fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com")
_DOMAINS = (".push.apple.com", ".notify.windows.com")


def origin_of(endpoint: str) -> str:
    """Read by the parser that sends to it, so that the two cannot differ."""
    url = httpx2.URL(endpoint)
    return f"{url.scheme}://{url.netloc.decode()}"


def is_push_service(endpoint: str, other_origins: Collection[str]) -> bool:
    try:
        url = httpx2.URL(endpoint)
        is_known = url.host in _HOSTS or url.host.endswith(_DOMAINS)
    except (httpx2.InvalidURL, ValueError):
        return False
    is_plain = url.scheme == "https" and url.port is None
    return not url.userinfo and ((is_known and is_plain) or origin_of(endpoint) in other_origins)
