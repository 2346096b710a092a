"""The yardsticks for `load`: bare FastAPI relays, with no rules, storage or sessions.

Each answers a move by sending both players the next message of a match recorded on the real server.
The `json` relay uses FastAPI's `send_json`; the `text` relay has its messages encoded beforehand.
"""

import json
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def create_app():
    texts = json.loads(Path(os.environ["RELAY_RECORDING"]).read_text())
    kinds = {
        "json": (WebSocket.send_json, [json.loads(text) for text in texts]),
        "text": (WebSocket.send_text, texts),
    }
    rooms = defaultdict(list)
    app = FastAPI()

    @app.websocket("/{kind}/{room}")
    async def relay(socket: WebSocket, kind: str, room: str):
        await socket.accept()
        (send, recorded), members = kinds[kind], rooms[kind, room]
        members.append(socket)
        with suppress(WebSocketDisconnect):
            while True:
                version = (await socket.receive_json())["version"]
                for member in members:
                    await send(member, recorded[(version + 1) % len(recorded)])

    return app
