"""A domain as people type it."""

import re
import unicodedata

from .shell import Failure

EXAMPLE = "yacht.example"
"""What the files in `deploy/` have in the domain's place."""

_LABEL = r"(?!-)[a-z0-9-]{1,63}(?<!-)"
_NAME = re.compile(rf"(?=.{{,253}}$)({_LABEL}\.)+(?=[a-z]){_LABEL}")
_PRIVATE = (".local", ".localhost", ".internal", ".home.arpa")
# Python spells these by the rules of 2003, which gives another name than browsers ask for.
_SPELLED_TWO_WAYS = set("ßẞς\u200c\u200d")


def clean_domain(typed: str) -> str:
    """In lower-case ASCII, as DNS and certificates have it."""
    text = unicodedata.normalize("NFKC", typed).strip()
    text = re.sub(r"(?i)^https?://|[.。]?/*$", "", text)
    if _SPELLED_TWO_WAYS.intersection(text):
        raise Failure(f"give {typed!r} as your registrar spells it in ASCII, with xn--.")
    try:
        name = text.encode("idna").decode().lower()
    except UnicodeError:
        name = ""
    if not _NAME.fullmatch(name):
        raise Failure(
            f"{typed!r} is not a domain name. Give one such as {EXAMPLE}: the site needs a name "
            "of its own, and cannot have an IP address, a port or a path."
        )
    if name.endswith(_PRIVATE):
        raise Failure(f"no authority gives a certificate for {name}. Give a public domain name.")
    return name
