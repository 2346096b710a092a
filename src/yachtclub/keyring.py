"""Seals data with the site's secret key, and opens what it or an older key sealed."""

import base64
import os
import secrets
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from yachtclub.settings import Settings, SetupError

_FORMAT = "v1"
_NONCE_BYTES = 12


class BrokenSeal(Exception):
    """The text was altered, or sealed for another purpose or by an unknown key."""


class Keyring:
    """Sealed text is `v1.{key id}.{nonce and ciphertext, base64url}`."""

    def __init__(self, secret_key: str, old_secret_keys: Sequence[str] = ()) -> None:
        self._secret_key = secret_key
        self._ciphers = {
            _key_id(key): ChaCha20Poly1305(_derive(key, "seal"))
            for key in (secret_key, *old_secret_keys)
        }
        self._key_id = _key_id(secret_key)

    @classmethod
    def from_settings(cls, settings: Settings) -> "Keyring":
        key = settings.secret_key or _key_from_file(settings.data_dir / "secret.key")
        return cls(key, settings.old_secret_keys)

    @property
    def prefixes(self) -> list[str]:
        """How text that each key sealed begins, the current key's first."""
        return [f"{_FORMAT}.{key_id}." for key_id in self._ciphers]

    def derive(self, purpose: str) -> str:
        """A key for a library that does its own signing."""
        return _derive(self._secret_key, purpose).hex()

    def seal(self, data: bytes, purpose: str) -> str:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        sealed = nonce + self._ciphers[self._key_id].encrypt(nonce, data, purpose.encode())
        return f"{_FORMAT}.{self._key_id}.{_base64(sealed)}"

    def open(self, text: str, purpose: str) -> bytes:
        with suppress(ValueError, KeyError, InvalidTag):
            version, key_id, body = text.split(".")
            sealed = base64.urlsafe_b64decode(body + "==")
            # The decoder skips stray characters and spare bits, so compare with the one spelling.
            if version == _FORMAT and _base64(sealed) == body:
                nonce, ciphertext = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
                return self._ciphers[key_id].decrypt(nonce, ciphertext, purpose.encode())
        raise BrokenSeal


def _base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _derive(key: str, purpose: str) -> bytes:
    return HKDF(SHA256(), 32, salt=None, info=f"yachtclub {purpose}".encode()).derive(key.encode())


def _key_id(key: str) -> str:
    return _derive(key, "key id")[:4].hex()


def _key_from_file(path: Path) -> str:
    try:
        if not path.exists():
            _create_key_file(path)
        key = path.read_text().strip()
    except (OSError, UnicodeError) as error:
        raise SetupError(f"YACHT_DATA_DIR: cannot use {path}: {error}") from None
    if not key:
        raise SetupError(f"{path} is empty: restore it, or delete it to make a new key")
    return key


def _create_key_file(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A link appears whole or not at all, and loses politely to a process that started with us.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
