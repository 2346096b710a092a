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
    recorded = json.loads(Path(os.environ["RELAY_RECORDING"]).read_text())
    rooms = defaultdict(list)
    app = FastAPI()

    @app.websocket("/ws/{room}")
    async def relay(socket: WebSocket, room: str):
        await socket.accept()
        rooms[room].append(socket)
        with suppress(WebSocketDisconnect):
            while True:
                version = json.loads(await socket.receive_text())["version"]
                for member in rooms[room]:
                    await member.send_text(recorded[(version + 1) % len(recorded)])

    return app
