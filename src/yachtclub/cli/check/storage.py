"""The checks of what a site keeps: its database, its key, its admins and the strategy tables."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from yachtclub.cli.check.findings import Finding, failure
from yachtclub.keyring import Keyring
from yachtclub.rules import RULESETS
from yachtclub.settings import Settings, SetupError
from yachtclub.store import Tx
from yachtclub.store.engine import describe, has_wal_reset_bug
from yachtclub.store.inspection import Inspection, may_write
from yachtclub.store.migrate import is_current
from yachtclub.store.queries import admin_links, users
from yachtclub.strategy import Library
from yachtclub.upkeep.key_rotation import sealed_without

T = TypeVar("T")

_NO_SITE = Finding("skip", "it needs a database that is up to date")


def database(settings: Settings) -> Iterator[Finding]:
    with closing(Inspection(settings.database)) as site:
        where = describe(site.engine)
        try:
            migration, writable = site.migration(), site.is_writable()
        except SetupError as error:
            remedy = (
                "See that PostgreSQL runs, and that the URL's host, user and password are right."
            )
            if site.file:
                remedy = "Run this as the server's user. If the file is damaged, restore a backup."
            yield failure(error, remedy)
            return
        yield _version(site, migration)
        if not writable:
            remedy = "Make the URL's user the owner of the database, and do not name a replica."
            if site.file:
                remedy = "Run this as the server's user, who must own the folder and all its files."
            yield failure(f"{where} cannot be written", remedy)
        if site.file and settings.redis_url and has_wal_reset_bug():
            risk = "with several processes, this SQLite can in rare cases damage the database"
            yield Finding("warn", risk, "Move to PostgreSQL with `yachtclub copy-database`.")


def _version(site: Inspection, migration: str | None) -> Finding:
    where = describe(site.engine)
    if migration is None:
        return failure(
            f"there is no site in {where}",
            "For a new site, run `yachtclub migrate`. Otherwise, mend YACHT_DATABASE_URL or "
            "YACHT_DATA_DIR.",
        )
    try:
        current = is_current(migration)
    except SetupError as error:
        return failure(error, "Install that release, or restore a backup from before it.")
    if current:
        return Finding("ok", f"{where}: {site.software()}, at migration {migration}")
    return Finding(
        "warn",
        f"{where} is from an earlier release: it has migration {migration}",
        "Make a backup and stop every server. The next to start migrates it.",
    )


def key(settings: Settings) -> Iterator[Finding]:
    file = settings.data_dir.absolute() / "secret.key"
    if not (settings.secret_key or file.exists()):
        yield _without_key(settings)
        return
    keyring = Keyring.from_settings(settings)
    source = "YACHT_SECRET_KEY" if settings.secret_key else file
    yield _on_site(settings, lambda tx: _opens(tx, keyring, str(source))) or _NO_SITE
    with suppress(OSError, UnicodeError):
        known = (settings.secret_key, *settings.old_secret_keys)
        if settings.secret_key and file.read_text().strip() not in known:
            yield Finding(
                "warn",
                f"{file} holds another key, and the guests' games that it sealed will not open",
                "Add its contents to YACHT_OLD_SECRET_KEYS, or delete it if it is retired.",
            )


def _without_key(settings: Settings) -> Finding:
    remedy = "Set YACHT_SECRET_KEY to the site's key, or restore secret.key to the data folder."
    if settings.database.startswith("postgres"):
        return failure("there is no key", "Set YACHT_SECRET_KEY to the site's key.")
    if _on_site(settings, lambda tx: sealed_without(tx, [])):
        return failure("there is no key, and live games or deals need one", remedy)
    return Finding(
        "warn",
        "there is no key yet, so the server will make one",
        "If the site has run before, restore its key first.",
    )


def _opens(tx: Tx, keyring: Keyring, source: str) -> Finding:
    if unreadable := len(sealed_without(tx, keyring.prefixes)):
        return failure(
            f"another key than {source} sealed {unreadable} of the live games and deals",
            "Add that key to YACHT_OLD_SECRET_KEYS or, if it is lost, run "
            "`yachtclub reseal --discard-unreadable`.",
        )
    if outdated := len(sealed_without(tx, keyring.prefixes[:1])):
        return Finding(
            "warn",
            f"only an old key opens {outdated} of the live games and deals",
            "Run `yachtclub reseal` before you remove that key.",
        )
    return Finding("ok", f"{source} opens every live game and deal")


_NO_ADMIN = Finding(
    "warn", "nobody can open /admin, so nobody sees reports", "Run `yachtclub admin-link`."
)


def admins(settings: Settings) -> Iterator[Finding]:
    found = _on_site(settings, lambda tx: _admins(tx, settings.admins))
    yield from found or [_NO_SITE if settings.admins else _NO_ADMIN]


def _admins(tx: Tx, named: Sequence[str]) -> list[Finding]:
    linked = [Finding("ok", f"{user.id} is {user.name!r}") for user in admin_links.admins(tx)]
    return [_admin(tx, entry) for entry in named] + linked


def _admin(tx: Tx, entry: str) -> Finding:
    user = users.find(tx, id=entry) or users.find(tx, friend_code=entry)
    if user is None:
        remedy = "Have them sign in, and look them up with `yachtclub players find NAME`."
        return failure(f"{entry} in YACHT_ADMINS names no player", remedy)
    return Finding("ok", f"{entry} is {user.name!r}")


def tables(settings: Settings) -> Iterator[Finding]:
    folder = settings.cache_dir.absolute()
    library = Library(folder)
    unbuilt = [f"{id} {kind}" for id, rules in RULESETS.items() for kind in library.unbuilt(rules)]
    missing = f"missing or damaged in {folder}: {', '.join(unbuilt)}"
    if not unbuilt:
        yield Finding("ok", f"all are in {folder}")
    elif not may_write(folder) or folder.is_file():
        remedy = (
            "The folder cannot be written: give it to the server's user, or mend YACHT_CACHE_DIR."
        )
        yield failure(missing, remedy)
    else:
        wait = ", or let the server build them" if settings.build_tables else ""
        yield Finding(
            "warn", missing, f"Run `yachtclub tables`{wait}. 最強 cannot play until then."
        )


def _on_site(settings: Settings, work: Callable[[Tx], T]) -> T | None:
    """None if the database is missing, out of reach or out of date, as its own check says."""
    with suppress(SetupError), closing(Inspection(settings.database)) as site:
        if is_current(site.migration()):
            return site.read(work)
    return None
