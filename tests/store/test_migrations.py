import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tests.support.forking import run_python
from tests.support.servers import environment
from yachtclub.settings import SetupError
from yachtclub.store.engine import open_engine
from yachtclub.store.migrate import migrate, stored_version
from yachtclub.store.schema import metadata

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def engine(empty_database):
    opened = open_engine(empty_database)
    yield opened
    opened.dispose()


def differences(engine):
    with engine.connect() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


def test_migrations_and_tables_agree(engine):
    assert differences(engine) != []
    migrate(engine)
    migrate(engine)
    assert differences(engine) == []


@pytest.mark.slow
def test_alembic_upgrade_head_does_the_same(engine, empty_database):
    settings = environment(database_url=empty_database, secret_key="k" * 32)
    run = run_python("-m", "alembic", "upgrade", "head", env=settings, cwd=CHECKOUT)
    assert run.returncode == 0, run.stderr
    assert differences(engine) == []


def test_a_database_from_a_newer_release_is_left_alone(engine):
    migrate(engine)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer release"):
        migrate(engine)


def test_sqlite_is_backed_up_before_it_is_migrated(tmp_path):
    engine = open_engine(f"sqlite:///{tmp_path}/site.sqlite3")
    with closing(sqlite3.connect(tmp_path / "site.sqlite3")) as old:
        old.executescript((Path(__file__).parents[1] / "formats/2/database.sql").read_text())
    migrate(engine)
    migrate(engine)
    (backup,) = tmp_path.glob("site.at-*")
    assert (backup.name, stored_version(open_engine(f"sqlite:///{backup}"))) == (
        "site.at-0002.sqlite3",
        "0002",
    )
