"""One transaction, as the layers above see it.

Building a statement costs several times what running it does. So plain look-ups and changes by
equal columns are built once here, and other statements that every game runs are constants.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Table, Text, bindparam

from yachtclub.clock import now_ms
from yachtclub.notices import Notice

Key = Mapping[str, Any]

PAIR = (bindparam("one", type_=Text), bindparam("other", type_=Text))
"""For `in_`. A list as one parameter would have its statement rewritten on every run."""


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

    def rows(self, statement: Executable, **parameters: Any) -> Sequence[Any]:
        return self.run(statement, parameters).all()

    def row(self, statement: Executable, **parameters: Any) -> Any:
        return self.run(statement, parameters).first()

    def dicts(self, statement: Executable) -> list[dict[str, Any]]:
        rows = self.run(statement).mappings()
        return [{str(column): value for column, value in row.items()} for row in rows]

    def values(self, statement: Executable, **parameters: Any) -> list[Any]:
        return list(self.run(statement, parameters).scalars())

    def value(self, statement: Executable, **parameters: Any) -> Any:
        return self.run(statement, parameters).scalar()

    def select(self, table: Table, **key: Any) -> Sequence[Any]:
        return self.run(_statement("select", table, *key), _bound(key)).all()

    def find(self, table: Table, **key: Any) -> Any:
        """The one row with these values, or None."""
        return self.run(_statement("select", table, *key), _bound(key)).first()

    def insert(self, table: Table, **values: Any) -> None:
        self.run(_statement("insert", table), values)

    def update(self, table: Table, key: Key, **values: Any) -> bool:
        return self.run(_statement("update", table, *key), _bound(key) | values).rowcount > 0

    def delete(self, table: Table, **key: Any) -> bool:
        return self.run(_statement("delete", table, *key), _bound(key)).rowcount > 0

    def put(self, table: Table, key: Key, **values: Any) -> None:
        """Updates or inserts. Writes take turns, so nothing comes between the two."""
        if not self.update(table, key, **values):
            self.insert(table, **key, **values)

    def add(self, table: Table, key: Key, column: str, amount: int) -> None:
        """Adds to a count that starts at 0."""
        if not self.run(_addition(table, column, *key), _bound(key) | {"amount": amount}).rowcount:
            self.insert(table, **key, **{column: amount})


@cache
def _statement(verb: str, table: Table, *key: str) -> Any:
    statement = getattr(table, verb)()
    for name in key:
        statement = statement.where(table.c[name] == bindparam(f"key_{name}"))
    return statement


@cache
def _addition(table: Table, column: str, *key: str) -> Any:
    return _statement("update", table, *key).values({column: table.c[column] + bindparam("amount")})


def _bound(key: Key) -> dict[str, Any]:
    return {f"key_{name}": value for name, value in key.items()}
