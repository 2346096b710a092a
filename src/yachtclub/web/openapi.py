"""The routes that programs use, and their OpenAPI document, which covers the socket too.

`python -m yachtclub.web.openapi` prints the document. The browser's types are generated from it.
"""

import json
from importlib.metadata import version
from typing import Any

import orjson
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from starlette.types import Lifespan

from yachtclub.web import api, nickname_sign_in, probes, sign_in
from yachtclub.web.auth.identity import services_of
from yachtclub.web.schemas import ErrorReply
from yachtclub.web.socket import endpoint
from yachtclub.web.socket.messages import ClientMessage, ServerMessage

_REFUSED = {
    "description": "Refused; nothing was changed",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorReply"}}},
}


class DescribedApp(FastAPI):
    def __init__(self, lifespan: Lifespan[FastAPI] | None = None) -> None:
        super().__init__(
            title="ヨットクラブ",
            version=version("yachtclub"),
            lifespan=lifespan,
            # The built-in viewers load scripts from another host.
            docs_url=None,
            redoc_url=None,
            openapi_url=None,
        )
        self.add_route("/openapi.json", self._serve_document, include_in_schema=False)
        # Routes are tried in order, and those of games are asked for most.
        self.add_routers(
            *api.ROUTERS, probes.router, sign_in.router, nickname_sign_in.router, endpoint.router
        )

    def add_routers(self, *routers: APIRouter) -> None:
        """`include_router` would build each route again, and double the cost of finding one."""
        for router in routers:
            for route in router.routes:
                if isinstance(route, APIRoute):
                    route.responses = {"4XX": _REFUSED, "503": _REFUSED, **route.responses}
                self.router.routes.append(route)

    async def _serve_document(self, request: Request) -> Response:
        """The built-in route makes it on the event loop, which holds every move up."""
        encoded = await services_of(request).review_pool.run(lambda _: orjson.dumps(self.openapi()))
        return Response(encoded, media_type="application/json")

    def openapi(self) -> dict[str, Any]:
        """OpenAPI has no place for a socket, so its messages are components that no path uses."""
        if self.openapi_schema is None:
            components = super().openapi()["components"]
            both = TypeAdapter(tuple[ClientMessage, ServerMessage, ErrorReply])
            messages = both.json_schema(ref_template="#/components/schemas/{model}")["$defs"]
            components["schemas"] = messages | components["schemas"]
        return super().openapi()


if __name__ == "__main__":
    print(json.dumps(DescribedApp().openapi(), indent=2))
