"""The server's parts on a real database, with no server around them and the time given."""

from yachtclub import players
from yachtclub.clock import now_ms
from yachtclub.services import Services
from yachtclub.store import Tx
from yachtclub.store.engine import open_engine, reading, writing
from yachtclub.store.migrate import migrate


class DirectServices(Services):
    def __enter__(self):
        migrate(self.database.engine)
        return self

    def __exit__(self, *_):
        self.database.engine.dispose()

    def read(self, work, *arguments, at=None):
        with reading(self.database.engine) as connection:
            return _perform(connection, at, work, arguments)

    def write(self, work, *arguments, at=None):
        with writing(self.database.engine) as connection:
            return _perform(connection, at, work, arguments)

    def sign_up(self, *names):
        """Their ids."""
        return [self.write(players.sign_in, "demo", name, name)[0].id for name in names]


def upgraded(url):
    engine = open_engine(url)
    migrate(engine)
    engine.dispose()
    return url


def _perform(connection, at, work, arguments):
    return Tx(connection, now_ms() if at is None else at).perform(lambda tx: work(tx, *arguments))
