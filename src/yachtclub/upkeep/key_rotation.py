"""Changing the secret key under live stored games and open deals, which need their dice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from yachtclub.games.deal import deal_purpose
from yachtclub.games.stored.repository import secret_purpose
from yachtclub.keyring import Keyring
from yachtclub.settings import SetupError
from yachtclub.store import Tx
from yachtclub.store.queries import deals, games


class _Sealed(NamedTuple):
    id: str
    text: str
    purpose: str
    replace: Callable[[Tx, str, str, str], None]


def require_keys(tx: Tx, keyring: Keyring) -> None:
    """A server with the wrong key would strand these games' players, so it must not start."""
    if unreadable := sealed_without(tx, keyring.prefixes):
        raise SetupError(
            f"another secret key sealed {len(unreadable)} of the live games and deals: add it to "
            "YACHT_OLD_SECRET_KEYS or, if it is lost, run `yachtclub reseal --discard-unreadable`"
        )


def reseal(tx: Tx, keyring: Keyring, limit: int) -> int:
    """Moves up to `limit` secrets from older keys to the current one. Returns how many."""
    require_keys(tx, keyring)
    outdated = sealed_without(tx, keyring.prefixes[:1])[:limit]
    for id, text, purpose, replace in outdated:
        replace(tx, id, text, keyring.seal(keyring.open(text, purpose), purpose))
    return len(outdated)


def sealed_without(tx: Tx, prefixes: Sequence[str]) -> list[_Sealed]:
    return [
        _Sealed(id, text, purpose(id), replace)
        for find, purpose, replace in (
            (games.live_secrets_without, secret_purpose, games.replace_secret),
            (deals.secrets_without, deal_purpose, deals.replace_secret),
        )
        for id, text in find(tx, prefixes).items()
    ]
