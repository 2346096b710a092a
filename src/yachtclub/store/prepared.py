"""Statements that every game runs: compiled once, and then given straight to the driver.

SQLAlchemy's own way of running a short statement costs several times what SQLite needs for it.
"""

from collections import namedtuple
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Boolean, ClauseElement, Connection, Select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

Parameters = Mapping[str, Any]


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    order: Sequence[str] | None
    """Of the parameters, for a driver that takes them by position."""

    def bind(self, parameters: Parameters) -> Any:
        values = {**self.constants, **parameters} if self.constants else parameters
        return values if self.order is None else [values[name] for name in self.order]


class Prepared:
    """For texts, numbers and booleans only. A parameter cannot be a list."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}
        columns = statement.selected_columns if isinstance(statement, Select) else ()
        self._row = namedtuple("Row", [column.name for column in columns])  # type: ignore[misc]
        self._booleans = [i for i, column in enumerate(columns) if isinstance(column.type, Boolean)]

    def change(self, connection: Connection, *runs: Parameters) -> int:
        """Runs once for each set of parameters, and returns how many rows that changed."""
        changed, _ = self._execute(connection, runs)
        return changed

    def rows(self, connection: Connection, parameters: Parameters) -> list[Any]:
        """Named tuples."""
        _, rows = self._execute(connection, (parameters,))
        return [self._row(*self._typed(row)) for row in rows]

    def _typed(self, row: Sequence[Any]) -> list[Any]:
        """SQLite gives booleans as numbers."""
        values = list(row)
        for index in self._booleans:
            values[index] = None if row[index] is None else bool(row[index])
        return values

    def _execute(
        self, connection: Connection, runs: Sequence[Parameters]
    ) -> tuple[int, Sequence[Any]]:
        compiled = self._compile(connection, runs[0])
        try:
            cursor = connection.connection.cursor()
            if len(runs) == 1:
                cursor.execute(compiled.sql, compiled.bind(runs[0]))
            else:
                cursor.executemany(compiled.sql, list(map(compiled.bind, runs)))
            return cursor.rowcount, cursor.fetchall() if cursor.description else ()
        except connection.dialect.loaded_dbapi.Error as error:
            raise _as_sqlalchemy_would(connection, compiled.sql, error) from None

    def _compile(self, connection: Connection, parameters: Parameters) -> _Compiled:
        """An insert or an update sets the columns that its parameters name."""
        key = (connection.dialect.name, *parameters)
        if key not in self._compiled:
            made = cast(SQLCompiler, self._statement.compile(connection, column_keys=[*parameters]))
            binds = made.bind_names.items()
            constants = {name: bind.value for bind, name in binds if not bind.required}
            self._compiled[key] = _Compiled(str(made), constants, made.positiontup)
        return self._compiled[key]


def _as_sqlalchemy_would(connection: Connection, sql: str, error: Any) -> Exception:
    dialect = connection.dialect
    lost = dialect.is_disconnect(error, connection.connection, None)
    if lost:
        connection.invalidate()
        connection.engine.dispose()  # The pool's other connections went the same way.
    base = dialect.loaded_dbapi.Error
    return cast(Exception, DBAPIError.instance(sql, None, error, base, connection_invalidated=lost))
