"""Static files, under a path that changes with their contents, so imports are versioned too."""

import gzip
import hashlib
import json
import mimetypes
from functools import cache
from pathlib import PurePath

import orjson
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from yachtclub.refusals import Refusal
from yachtclub.resources import STATIC, TEMPLATES
from yachtclub.web.rulesets import hand_tables

ROUTE = "/static/{build}/{path:path}"

_PRELOAD = '<link rel="modulepreload" href="{}">'
# Not the system's own table: some call scripts plain text, which browsers will not run as modules.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("font/woff2", ".woff2")

# A page reloads itself when it hears this event. One that has yet to start is reloaded from here,
# though not at once: during a deploy its next try may reach an old server again.
_RELOAD = """
if (dispatchEvent(new Event("outdated", { cancelable: true })))
  setTimeout(() => location.reload(), 3000 - performance.now());
await new Promise(() => {});
"""


async def serve(request: Request) -> Response:
    """From memory, since a hall's first visits ask for thousands of files in a few seconds."""
    path, is_current = request.path_params["path"], request.path_params["build"] == build()
    if not is_current and PurePath(path).match("bundle/js/*.js"):
        # A script of this build would not fit those that the page has.
        return Response(_RELOAD, 200, {"Cache-Control": "no-store"}, "text/javascript")
    if path not in _files():
        raise Refusal("not_found")
    body, headers = _files()[path], {}
    if is_current:
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get("accept-encoding", ""):
        body = _compressed(path)
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(body, 200, headers, _TYPES.guess_type(path)[0])


def static_url(path: str) -> str:
    return f"/static/{build()}/{path}"


@cache
def style_tags(*sheets: str) -> Markup:
    """Links the bundle of these style sheets, which are named as under static/css."""
    return _tags('<link rel="stylesheet" href="{}">', _manifest()[f"styles:{' '.join(sheets)}"])


@cache
def script_tags(script: str) -> Markup:
    """Runs a script, named as under static/js, and asks at once for all that it imports."""
    entry, *imports = _manifest()[f"static/js/{script}.js"]
    preloads = _tags(_PRELOAD, imports)
    return _tags('<script type="module" src="{}"></script>', [entry]) + preloads


@cache
def ahead_tags(*scripts: str) -> Markup:
    """Asks for scripts that the page will import later, with all that they import."""
    files = (file for script in scripts for file in _manifest()[f"static/js/{script}.js"])
    return _tags(_PRELOAD, list(dict.fromkeys(files)))


@cache
def service_worker_script() -> bytes:
    return _files()["bundle/service-worker.js"]


def _tags(tag: str, files: list[str]) -> Markup:
    return Markup("").join(Markup(tag).format(static_url(file)) for file in files)


@cache
def _manifest() -> dict[str, list[str]]:
    """For each of esbuild's entry points: its bundled file, then those that it imports."""
    manifest: dict[str, list[str]] = json.loads(_files()["bundle/manifest.json"])
    return manifest


@cache
def build() -> str:
    """Names this set of static files and templates."""
    digest = hashlib.sha256()
    for path, content in _files().items():
        digest.update(path.encode() + content)
    for template in sorted(TEMPLATES.rglob("*.html")):
        digest.update(template.read_bytes())
    return digest.hexdigest()[:10]


@cache
def _files() -> dict[str, bytes]:
    """By their paths under static/."""
    found = (file for file in sorted(STATIC.rglob("*")) if file.is_file())
    files = {file.relative_to(STATIC).as_posix(): file.read_bytes() for file in found}
    return files | {"hands.json": orjson.dumps(hand_tables())}


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(_files()[path])
