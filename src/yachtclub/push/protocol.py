"""A push as its service takes it: encrypted for the device (RFC 8291), and signed (RFC 8292)."""

import base64

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from joserfc import jwt
from joserfc.jwk import ECKey

from yachtclub.push.endpoints import origin_of
from yachtclub.store import Tx
from yachtclub.store.queries import site
from yachtclub.store.queries.pushes import Subscription

_KEY_NAME = "push_key"
_AUTH_BYTES = 16
_SIGNATURE_SECONDS = 12 * 3600


class SiteKey:
    """Every subscription is bound to it, so it is kept in the database and outlives secret keys."""

    def __init__(self, pem: str) -> None:
        self._key = ECKey.import_key(pem)
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public = base64.urlsafe_b64encode(point).decode().rstrip("=")

    @classmethod
    def of_site(cls, tx: Tx) -> "SiteKey":
        """The first server to ask makes it."""
        while (stored := site.get_text(tx, _KEY_NAME)) is None:
            site.add_text(tx, _KEY_NAME, ECKey.generate_key("P-256").as_pem(private=True).decode())
        return cls(stored.text)

    def authorization(self, endpoint: str, contact: str, now_seconds: int) -> str:
        expires = now_seconds + _SIGNATURE_SECONDS
        claims = {"aud": origin_of(endpoint), "exp": expires, "sub": contact}
        return f"vapid t={jwt.encode({'alg': 'ES256'}, claims, self._key)}, k={self.public}"


def are_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(p256dh))
        return len(_bytes(auth)) == _AUTH_BYTES
    except ValueError:
        return False


def encrypt(content: bytes, subscription: Subscription) -> bytes:
    sealed: bytes = http_ece.encrypt(
        content,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=_bytes(subscription.p256dh),
        auth_secret=_bytes(subscription.auth),
    )
    return sealed


def _bytes(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
