"""The only SQL. Each module offers functions that take the transaction first."""

from yachtclub.store.database import Database
from yachtclub.store.transaction import Tx

__all__ = ["Database", "Tx"]
