"""One transaction, as the layers above see it: its statements, its locks and its notices."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, CursorResult, Executable, Insert, Table, text
from sqlalchemy.dialects import postgresql, sqlite

from yachtclub.notices import Notice
from yachtclub.store.engine import waited_for_lock

T = TypeVar("T")
Values = Mapping[str, Any]

_TRY_LOCKS = text(
    "SELECT name FROM unnest(CAST(:names AS text[])) AS name "
    "WHERE NOT pg_try_advisory_xact_lock(hashtextextended(name, 0))"
)
_PLAYER = "player:"


class Conflict(Exception):
    """Another transaction is in the way. This one is undone, and can be tried again."""


class Upsert:
    """An insert that changes the row instead if its key is taken, in each database's dialect.

    The row's other columns are replaced, or with `adding` that one column is added to.
    """

    def __init__(self, table: Table, adding: str | None = None) -> None:
        self.by_dialect: dict[str, Insert] = {}
        for name, dialect in (("sqlite", sqlite), ("postgresql", postgresql)):
            insert = dialect.insert(table)
            changes = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
            if adding:
                changes = {adding: table.c[adding] + changes[adding]}
            self.by_dialect[name] = insert.on_conflict_do_update(table.primary_key, set_=changes)


class Tx:
    def __init__(self, connection: Connection, now: int) -> None:
        self.now = now
        self.notices: list[Notice] = []
        self.after_commit: list[Callable[[], object]] = []
        """These are called on the event loop, before the notices go out."""
        self.concurrent = connection.dialect.name != "sqlite"
        """Other transactions may be writing. SQLite has one writer at a time."""
        self._connection = connection
        self._last_steps: list[Callable[[], object]] = []
        self._locked: set[str] = set()

    def perform(self, work: Callable[["Tx"], T]) -> T:
        try:
            result = work(self)
            for step in self._last_steps:
                step()
            return result
        finally:
            # They refer to this, and the cycle would keep its tables until a full collection.
            self._last_steps.clear()

    def attempt(self, step: Callable[[], object]) -> bool:
        """Does a step that the transaction can do without. False if a conflict has undone it."""
        if not self.concurrent:
            step()
            return True
        lists: tuple[list[Any], ...] = (self.notices, self.after_commit, self._last_steps)
        lengths, locked = [len(each) for each in lists], set(self._locked)
        try:
            with self._connection.begin_nested():
                step()
        except Exception as error:
            if not (isinstance(error, Conflict) or waited_for_lock(error)):
                raise
            for each, length in zip(lists, lengths, strict=True):
                del each[length:]
            self._locked = locked
            return False
        return True

    def do_last(self, step: Callable[[], object]) -> None:
        """For a write to rows that many players share, which then stay locked the least time."""
        self._last_steps.append(step)

    def announce(self, *notices: Notice) -> None:
        """These are published after the commit, and never without one."""
        self.notices.extend(notices)

    def lock(self, name: str) -> None:
        """Keeps out every other transaction that locks this name, until this one ends."""
        if self._try_locks([name]):
            raise Conflict

    def lock_players(self, *user_ids: str) -> None:
        """Comes before reading what a write to these players' rows depends on."""
        if self.try_lock_players(user_ids):
            raise Conflict

    def try_lock_players(self, user_ids: Iterable[str]) -> set[str]:
        """Locks those that are free, and returns the others."""
        busy = self._try_locks([_PLAYER + user_id for user_id in user_ids])
        return {name.removeprefix(_PLAYER) for name in busy}

    def _try_locks(self, names: Iterable[str]) -> list[str]:
        """Never waits, so no transaction holds one lock while it queues for another."""
        wanted = set(names) - self._locked if self.concurrent else set()
        busy = self.values(_TRY_LOCKS, names=sorted(wanted)) if wanted else []
        self._locked |= wanted.difference(busy)
        return busy

    def run(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[Any]:
        """Given a list of values, runs once for each."""
        return self._connection.execute(statement, values)

    def run_plain(self, sql: str, rows: Sequence[tuple[Any, ...]]) -> CursorResult[Any]:
        """Hands both to the driver as they are."""
        return self._connection.exec_driver_sql(sql, list(rows))

    def upsert(self, upsert: Upsert, values: Values | Sequence[Values]) -> None:
        self.run(upsert.by_dialect[self._connection.dialect.name], values)

    def insert_if_new(self, table: Table, values: Values) -> bool:
        """False if a unique column's value is taken."""
        dialect = sqlite if self._connection.dialect.name == "sqlite" else postgresql
        insert = dialect.insert(table).on_conflict_do_nothing()
        return self.run(insert.execution_options(preserve_rowcount=True), values).rowcount > 0

    def rows(self, query: Executable, **parameters: Any) -> Sequence[Any]:
        return self.run(query, parameters).all()

    def row(self, query: Executable, **parameters: Any) -> Any:
        """The first row, or None."""
        return self.run(query, parameters).first()

    def dicts(self, query: Executable) -> list[dict[str, Any]]:
        return [dict(zip(map(str, row._fields), row, strict=True)) for row in self.rows(query)]

    def values(self, query: Executable, **parameters: Any) -> list[Any]:
        """The first column."""
        return [row[0] for row in self.rows(query, **parameters)]

    def value(self, query: Executable, **parameters: Any) -> Any:
        """The first column of the first row, or None."""
        return self.run(query, parameters).scalar()
