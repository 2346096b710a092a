"""The ASGI app: `uvicorn --factory yachtclub.app:create_app`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from yachtclub.services import Services
from yachtclub.settings import Settings, SetupError, load_settings
from yachtclub.telemetry import configure_logs
from yachtclub.web.auth.google import FlowCookie, Google
from yachtclub.web.base_url import LeadToBaseUrl
from yachtclub.web.errors import handle_errors
from yachtclub.web.guard import Guard
from yachtclub.web.openapi import DescribedApp
from yachtclub.web.pages import assets, board, training
from yachtclub.web.pages import routes as page_routes
from yachtclub.web.socket import endpoint
from yachtclub.web.uvicorn_limits import impose_limits


def create_app(settings: Settings | None = None) -> FastAPI:
    """Reads the settings from the environment unless given. A wrong one exits with one line."""
    try:
        services = Services(settings or load_settings())
    except SetupError as error:
        raise SystemExit(f"Error: {error}") from None
    settings = services.settings
    configure_logs(settings.log_format)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            yield

    app = _App(lifespan)
    app.state.services = services
    app.state.google = Google(settings) if settings.google_client_id else None
    # Routes are tried in order, and every page loads files.
    app.router.routes.insert(0, Route(assets.ROUTE, assets.serve))
    app.add_routers(page_routes.router, board.router, training.router)
    handle_errors(app)
    secure = (settings.base_url or "").startswith("https:")
    app.add_middleware(FlowCookie, key=services.keyring.derive("sign-in flow"), secure=secure)
    # Replies are compressed on the event loop and never cached, so speed matters more than size.
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=1)
    app.add_middleware(LeadToBaseUrl, base_url=settings.base_url)
    app.add_middleware(Guard, services=services)
    app.add_middleware(_PlainSetupErrors)
    return app


class _App(DescribedApp):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            scope["app"] = self
            await endpoint.serve(scope, receive, send)
            return
        if scope["type"] == "lifespan":
            impose_limits(receive)  # A middleware would get FastAPI's wrapper of it.
        await super().__call__(scope, receive, send)


class _PlainSetupErrors:
    """Starlette reports a failed start with a traceback; a SetupError needs only its one line."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await self._app(scope, receive, send)
        failure: Message = {}

        async def hold_back_failure(message: Message) -> None:
            if message["type"] == "lifespan.startup.failed":
                failure.update(message)
            else:
                await send(message)

        try:
            await self._app(scope, receive, hold_back_failure)
        except Exception as error:
            if not failure:
                raise
            await send(
                {**failure, "message": str(error)} if isinstance(error, SetupError) else failure
            )
