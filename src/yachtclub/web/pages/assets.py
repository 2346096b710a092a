"""Static files, under a path that changes with their contents, so imports are versioned too."""

import hashlib
import json
import mimetypes
from functools import cache
from pathlib import PurePath

from markupsafe import Markup
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from yachtclub.resources import STATIC

MOUNT = "/static/{build}"


# A page reloads itself when it hears this event. One that has yet to start is reloaded from here,
# though not at once: during a deploy its next try may reach an old server again.
_RELOAD = """
if (dispatchEvent(new Event("outdated", { cancelable: true })))
  setTimeout(() => location.reload(), 3000 - performance.now());
await new Promise(() => {});
"""


class Assets(StaticFiles):
    def __init__(self) -> None:
        # Some systems' tables call scripts plain text, which browsers will not run as modules.
        mimetypes.add_type("text/javascript", ".js")
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_current = scope["path_params"]["build"] == build()
        if not is_current and PurePath(path).match("bundle/js/*.js"):
            # A script of this build would not fit those that the page has.
            return Response(_RELOAD, 200, {"Cache-Control": "no-store"}, "text/javascript")
        response = await super().get_response(path, scope)
        if is_current:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
            # Nothing revalidates these files or reads part of one, so the bytes are saved.
            for name in ("ETag", "Last-Modified", "Accept-Ranges"):
                del response.headers[name]
        return response


def static_url(path: str) -> str:
    return f"{MOUNT.format(build=build())}/{path}"


@cache
def style_tags(*sheets: str) -> Markup:
    """Links the bundle of these style sheets, which are named as under static/css."""
    return _tags('<link rel="stylesheet" href="{}">', _manifest()[f"styles:{' '.join(sheets)}"])


@cache
def script_tags(script: str) -> Markup:
    """Runs a script, named as under static/js, and asks at once for all that it imports."""
    entry, *imports = _manifest()[f"static/js/{script}.js"]
    preloads = _tags('<link rel="modulepreload" href="{}">', imports)
    return _tags('<script type="module" src="{}"></script>', [entry]) + preloads


@cache
def service_worker_script() -> bytes:
    return (STATIC / "bundle/service-worker.js").read_bytes()


def _tags(tag: str, files: list[str]) -> Markup:
    return Markup("").join(Markup(tag).format(static_url(file)) for file in files)


@cache
def _manifest() -> dict[str, list[str]]:
    """For each of esbuild's entry points: its bundled file, then those that it imports."""
    manifest: dict[str, list[str]] = json.loads((STATIC / "bundle/manifest.json").read_bytes())
    return manifest


@cache
def build() -> str:
    """Names this set of static files."""
    digest = hashlib.sha256()
    for file in sorted(STATIC.rglob("*")):
        if file.is_file():
            digest.update(file.relative_to(STATIC).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]
