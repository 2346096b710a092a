"""Renders a template with what every page knows."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from yachtclub.moderation.admin_role import is_admin
from yachtclub.names.checking import politely
from yachtclub.notices import encode
from yachtclub.resources import TEMPLATES
from yachtclub.rules import RULESETS
from yachtclub.training.lessons import LESSONS
from yachtclub.web.auth.identity import demo_allowed, services_of, session_mark
from yachtclub.web.pages import browsers
from yachtclub.web.pages.assets import ahead_tags, build, script_tags, static_url, style_tags
from yachtclub.web.rulesets import catalogue
from yachtclub.web.schemas import me_of

# Search engines may list these. Every other page asks them not to.
PUBLIC_PAGES = (
    "/",
    *(f"/rules/{ruleset_id}" for ruleset_id in RULESETS),
    "/daily",
    "/training",
    "/lessons",
    *(f"/lessons/{lesson_id}" for lesson_id in LESSONS),
    "/position",
    "/ranking",
    "/fair",
    "/terms",
    "/privacy",
)

_templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, auto_reload=False)
_templates.globals.update(
    static=static_url, styles=style_tags, scripts=script_tags, ahead=ahead_tags
)
_templates.filters["politely"] = politely
_templates.policies.update({"json.dumps_function": encode, "json.dumps_kwargs": {}})


def base_url(request: Request) -> str:
    return services_of(request).settings.base_url or str(request.base_url).rstrip("/")


def chat_link(request: Request, path: str) -> str:
    """The query makes LINE open the link in a real browser, where Google allows signing in."""
    return f"{base_url(request)}{path}?openExternalBrowser=1"


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    """Shows the user whom `identity` found for this request, if it was asked."""
    services = services_of(request)
    user = getattr(request.state, "user", None)
    sign_in = "demo" if demo_allowed(request) else None
    boot = {
        "build": build(),
        "now": services.database.now(),
        "user": me_of(user) if user else None,
        "session": session_mark(request),
        "blocked": getattr(request.state, "blocked", []),
        "sign_in": "google" if services.settings.google_client_id else sign_in,
        "nicknames": services.settings.nickname_accounts != "off",
        "in_line": browsers.is_line(request),
        "rulesets": catalogue(services.library),
        "offline": False,
    }
    common = {
        "request": request,
        "base_url": base_url(request),
        "contact": services.settings.contact,
        "limits_nicknames": services.settings.limits_nicknames,
        "is_admin": is_admin(services.settings, user),
        "announcement": services.announcement.to_show(request.cookies),
        "is_public": status == 200 and request.url.path in PUBLIC_PAGES,
        "too_old": browsers.is_too_old(request),
        "in_app": browsers.is_inside_an_app(request),
    }
    page = _templates.get_template(template).render(boot, boot=boot, **common, **context)
    return HTMLResponse(page, status)


def render_offline_page(request: Request) -> HTMLResponse:
    """A browser keeps it for whoever comes next, so it names no player and no time."""
    nobody: dict[str, Any] = {"now": 0, "user": None, "session": "", "blocked": [], "sign_in": None}
    boot = nobody | {
        "build": build(),
        "nicknames": False,
        "in_line": False,
        "rulesets": catalogue(services_of(request).library),
        "offline": True,
    }
    page = _templates.get_template("offline.html")
    return HTMLResponse(page.render(boot, boot=boot, request=request, base_url=base_url(request)))
