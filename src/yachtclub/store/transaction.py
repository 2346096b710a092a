"""One transaction, as the layers above see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Table, insert, update

from yachtclub.clock import now_ms
from yachtclub.notices import Notice


class Tx:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.now = now_ms()
        self.notices: list[Notice] = []

    def announce(self, *notices: Notice) -> None:
        """These are published after the commit, and never without one."""
        self.notices.extend(notices)

    def run(
        self, statement: Executable, parameters: Mapping[str, Any] | None = None
    ) -> CursorResult[Any]:
        return self._connection.execute(statement, parameters)

    def rows(self, statement: Executable) -> Sequence[Any]:
        return self.run(statement).all()

    def row(self, statement: Executable) -> Any:
        return self.run(statement).first()

    def dicts(self, statement: Executable) -> list[dict[str, Any]]:
        rows = self.run(statement).mappings()
        return [{str(column): value for column, value in row.items()} for row in rows]

    def values(self, statement: Executable) -> list[Any]:
        return list(self.run(statement).scalars())

    def value(self, statement: Executable) -> Any:
        return self.run(statement).scalar()

    def insert(self, table: Table, **values: Any) -> None:
        self.run(insert(table), values)

    def put(self, table: Table, key: Mapping[str, Any], **values: Any) -> None:
        """Updates or inserts. Writes take turns, so nothing comes between the two."""
        if not self.run(update(table).filter_by(**key).values(values)).rowcount:
            self.insert(table, **key, **values)

    def add(self, table: Table, key: Mapping[str, Any], column: str, amount: int) -> None:
        """Adds to a count that starts at 0."""
        change = update(table).filter_by(**key).values({column: table.c[column] + amount})
        if not self.run(change).rowcount:
            self.insert(table, **key, **{column: amount})
