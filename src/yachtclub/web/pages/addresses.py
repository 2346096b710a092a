"""Reads a page's address as chat apps pass it on, with the end of the sentence stuck to it."""

import unicodedata
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote_plus, urlencode

import regex
from fastapi import Request
from fastapi.responses import RedirectResponse, Response
from fastapi.routing import APIRoute

from yachtclub.codes import CODE_LINKS
from yachtclub.refusals import Refusal

# Full-width letters and digits may be typed into an address, and so may a list such as "1、2".
_SENTENCE_GOES_ON = regex.compile(r"""(?![、\s]\d)[^!-~０-９Ａ-Ｚａ-ｚ]|["'`()<>\[\]{}|\\]""")
# Its id is typed off a big screen, which shows it in groups.
_TOURNAMENT = regex.compile(r"/t/(?:[\sー-]*(?P<digit>[0-9a-f])){20}(?![0-9a-z])(?P<board>/board)?")
_SENTENCE_ENDS = ".,!?:;*~"


class PageRoute(APIRoute):
    """A page: it answers HEAD as it does GET, and sheds what is stuck to its address."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        options["methods"] = ["GET", "HEAD"]
        super().__init__(path, endpoint, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        show = super().get_route_handler()

        async def handle(request: Request) -> Response:
            return to_meant_address(request) or await show(request)

        return handle


def detour(path: str, then: str) -> RedirectResponse:
    return RedirectResponse(f"{path}?{urlencode({'next': then})}", 303)


def to_meant_address(request: Request) -> RedirectResponse | None:
    """None if nothing is stuck to the address."""
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    meant_path, meant_query = _meant_path(path), _meant_query(query)
    # A browser would read a second slash as the start of another site's name.
    if (meant_path, meant_query) == (path, query) or not regex.match("/(?!/)", meant_path):
        return None
    return RedirectResponse(quote(meant_path) + (meant_query and f"?{meant_query}"), 303)


def _meant_path(path: str) -> str:
    if typed := _TOURNAMENT.match(unicodedata.normalize("NFKC", path).lower()):
        return f"/t/{''.join(typed.captures('digit'))}{typed['board'] or ''}"
    trimmed = _trim(path)
    for start, read_code in CODE_LINKS.items():
        if trimmed != path and path.startswith(start):
            with suppress(Refusal):
                return start + read_code(path)
            with suppress(Refusal):
                return start + read_code(path.removeprefix(start))
            return path  # Its page says what is wrong with the code.
    return trimmed


def _meant_query(query: str) -> str:
    earlier, separator, last = query.rpartition("&")
    name, _, value = last.partition("=")
    typed = unquote_plus(value)
    trimmed = _trim(typed)
    # `next` is an address itself, which is read when its turn comes.
    if name == "next" or trimmed in ("", typed):
        return query
    return f"{earlier}{separator}{name}={quote(trimmed)}"


def _trim(text: str) -> str:
    return _SENTENCE_GOES_ON.split(text, maxsplit=1)[0].rstrip(_SENTENCE_ENDS)
