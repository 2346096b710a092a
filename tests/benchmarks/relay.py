"""The yardstick for `load`: a bare FastAPI relay, with no rules, storage or sessions.

It answers a move by sending both players the next message of a match recorded on the real server.
"""

import json
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def create_app():
    texts = json.loads(Path(os.environ["RELAY_RECORDING"]).read_text())
    rooms = defaultdict(list)
    app = FastAPI()

    @app.websocket("/{room}")
    async def relay(socket: WebSocket, room: str):
        await socket.accept()
        members = rooms[room]
        members.append(socket)
        with suppress(WebSocketDisconnect):
            while True:
                version = (await socket.receive_json())["version"]
                for member in members:
                    await member.send_text(texts[(version + 1) % len(texts)])

    return app
