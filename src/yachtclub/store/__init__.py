"""The only SQL: the engine, its transactions and the schema here, and the queries in `queries`."""

from yachtclub.store.database import Database
from yachtclub.store.transaction import Conflict, Tx

__all__ = ["Conflict", "Database", "Tx"]
