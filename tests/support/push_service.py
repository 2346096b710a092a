"""A push service on loopback. It checks and decrypts what it gets without the product's code."""

import base64
import json
import os
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.players import ok
from tests.support.servers import eventually


def _text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _data(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Device:
    """`answers` has the statuses to give before any is taken, and `answering` holds them back."""

    def __init__(self, origin, site_key):
        self.origin, self.site_key = origin, site_key
        self.endpoint = f"{origin}/{secrets.token_hex(8)}"
        self.answers, self.tries, self.unread = [], 0, []
        self.urgency = None
        self.answering = threading.Event()
        self.answering.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    @property
    def subscription(self):
        keys = {"p256dh": _text(self._point), "auth": _text(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def next(self):
        eventually(lambda: self.unread)
        return self.unread.pop(0)

    def receive(self, headers, body):
        self._check_signature(headers["Authorization"])
        assert headers["Content-Encoding"] == "aes128gcm" and int(headers["TTL"]) >= 3600
        self.tries += 1
        self.urgency = headers["Urgency"]
        self.answering.wait(30)
        if self.answers:
            return self.answers.pop(0)
        self.unread.append(json.loads(self._decrypt(body)))
        return 201

    def _check_signature(self, authorization):
        token, key = authorization.removeprefix("vapid t=").split(", k=")
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(half) for half in (_data(signature)[:32], _data(signature)[32:]))
        assert key == self.site_key
        _public_key(_data(key)).verify(
            encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(_data(signed.split(".")[1]))
        assert claims["aud"] == self.origin and 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("https:", "mailto:"))

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender)
        material = secret.derive(shared)
        key, nonce = (
            HKDF(SHA256(), size, salt, b"Content-Encoding: %s\0" % name).derive(material)
            for size, name in ((16, b"aes128gcm"), (12, b"nonce"))
        )
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class PushService:
    """Give a server its `origin` as `push_origins`."""

    def __enter__(self):
        devices = self._devices = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(devices[self.path[1:]].receive(self.headers, body))
                self.send_header("Location", self.path)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def device(self, client):
        """One that has yet to be given to the site."""
        device = Device(self.origin, ok(client.get("/api/push/key"))["key"])
        self._devices[device.endpoint.rpartition("/")[2]] = device
        return device

    def subscribe(self, player):
        device = self.device(player)
        ok(player.post("/api/push/subscriptions", json=device.subscription))
        return device
