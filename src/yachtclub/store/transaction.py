"""One transaction, as the layers above see it.

Building a statement costs many times what running it does. So plain look-ups and changes by
equal columns are prepared once here, and other statements that every game runs are constants.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Table, Text, bindparam

from yachtclub.clock import now_ms
from yachtclub.notices import Notice
from yachtclub.store.prepared import Prepared

Key = Mapping[str, Any]
Query = Executable | Prepared

PAIR = (bindparam("one", type_=Text), bindparam("other", type_=Text))
"""For `in_` in a prepared statement."""


class Tx:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.now = now_ms()
        self.notices: list[Notice] = []

    def announce(self, *notices: Notice) -> None:
        """These are published after the commit, and never without one."""
        self.notices.extend(notices)

    def run(self, statement: Executable, parameters: Any = None) -> CursorResult[Any]:
        return self._connection.execute(statement, parameters)

    def change(self, statement: Prepared, parameters: Key) -> bool:
        """Whether any row was changed."""
        return statement.change(self._connection, parameters) > 0

    def rows(self, query: Query, **parameters: Any) -> Sequence[Any]:
        if isinstance(query, Prepared):
            return query.rows(self._connection, parameters)
        return self.run(query, parameters).all()

    def row(self, query: Query, **parameters: Any) -> Any:
        """The one row, or None."""
        return next(iter(self.rows(query, **parameters)), None)

    def dicts(self, query: Executable) -> list[dict[str, Any]]:
        rows = self.run(query).mappings()
        return [{str(column): value for column, value in row.items()} for row in rows]

    def values(self, query: Query, **parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(query, **parameters)]

    def value(self, query: Executable) -> Any:
        return self.run(query).scalar()

    def select(self, table: Table, **key: Any) -> Sequence[Any]:
        return _prepared("select", table, *key).rows(self._connection, _bound(key))

    def find(self, table: Table, **key: Any) -> Any:
        """The one row with these values, or None."""
        return next(iter(self.select(table, **key)), None)

    def insert(self, table: Table, **values: Any) -> None:
        self.change(_prepared("insert", table), values)

    def update(self, table: Table, key: Key, **values: Any) -> bool:
        return self.change(_prepared("update", table, *key), _bound(key) | values)

    def delete(self, table: Table, **key: Any) -> bool:
        return self.change(_prepared("delete", table, *key), _bound(key))

    def put(self, table: Table, key: Key, **values: Any) -> None:
        """Updates or inserts. Writes take turns, so nothing comes between the two."""
        if not self.update(table, key, **values):
            self.insert(table, **key, **values)

    def add(self, table: Table, key: Key, column: str, amount: int) -> None:
        """Adds to a count that starts at 0."""
        if not self.change(_addition(table, column, *key), _bound(key) | {"amount": amount}):
            self.insert(table, **key, **{column: amount})


@cache
def _prepared(verb: str, table: Table, *key: str) -> Prepared:
    return Prepared(_statement(verb, table, key))


@cache
def _addition(table: Table, column: str, *key: str) -> Prepared:
    more = {column: table.c[column] + bindparam("amount")}
    return Prepared(_statement("update", table, key).values(more))


def _statement(verb: str, table: Table, key: Sequence[str]) -> Any:
    statement = getattr(table, verb)()
    for name in key:
        statement = statement.where(table.c[name] == bindparam(f"key_{name}"))
    return statement


def _bound(key: Key) -> dict[str, Any]:
    return {f"key_{name}": value for name, value in key.items()}
