"""Brings the schema up to date."""

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Engine

from yachtclub.resources import MIGRATIONS
from yachtclub.settings import SetupError
from yachtclub.store.engine import explaining_failure, migrating


def migrate(engine: Engine) -> None:
    """All or nothing, under the write lock, so processes that start together migrate once."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with explaining_failure(engine), migrating(engine) as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise SetupError(f"the database is from a newer release: {error}") from None
