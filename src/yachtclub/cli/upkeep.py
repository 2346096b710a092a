"""`yachtclub tables`, `migrate` and `backup`"""

from pathlib import Path

import click

from yachtclub.rules import RULESETS, Ruleset
from yachtclub.settings import SetupError, load_settings
from yachtclub.store.backup import back_up
from yachtclub.store.engine import open_engine
from yachtclub.store.migrate import migrate as migrate_database
from yachtclub.strategy import Library

_STEPS = 1000


@click.command()
def tables() -> None:
    """Build every strategy table ahead of time."""
    cache_dir = load_settings().cache_dir
    library = Library(cache_dir)
    try:
        for ruleset in RULESETS.values():
            _build(library, ruleset)
    except OSError as error:
        raise SetupError(f"YACHT_CACHE_DIR: cannot write to {cache_dir}: {error}") from None
    click.echo(f"The tables are in {cache_dir}")


@click.command()
def migrate() -> None:
    """Bring the database up to date. The server also does this when it starts."""
    migrate_database(open_engine(load_settings().database))
    click.echo("The database is up to date.")


@click.command()
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
def backup(target: Path) -> None:
    """Copy the SQLite database to TARGET, also while the server runs."""
    back_up(open_engine(load_settings().database), target)
    click.echo(f"Saved {target}. Keep the secret key with it: live games need both.")


def _build(library: Library, ruleset: Ruleset) -> None:
    with click.progressbar(length=_STEPS, label=ruleset.id.ljust(6)) as bar:
        library.build(ruleset, lambda done: bar.update(round(done * _STEPS) - bar.pos))
