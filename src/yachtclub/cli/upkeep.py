"""`yachtclub tables`, `migrate`, `backup`, `restore` and `reseal`"""

from pathlib import Path

import click

from yachtclub.cli.site import run_on_site, say_which_database, site_settings
from yachtclub.deals.dealing import with_new_dice
from yachtclub.games.deal import Deal
from yachtclub.rules import RULESETS, Ruleset
from yachtclub.services import Services
from yachtclub.settings import SetupError, load_settings
from yachtclub.store.backup import back_up
from yachtclub.store.backup import restore as restore_database
from yachtclub.store.engine import describe, open_engine
from yachtclub.store.migrate import migrate as migrate_database
from yachtclub.strategy import Library
from yachtclub.upkeep import key_rotation, lost_keys

_STEPS = 1000
# Moves in these games wait for each batch.
_RESEALED_AT_ONCE = 500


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
    """Create the database, or bring it up to date. The server also does this when it starts."""
    engine = open_engine(site_settings().database)
    migrate_database(engine)
    say_which_database(describe(engine))
    click.echo("The database is up to date.")


@click.command()
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
def backup(target: Path) -> None:
    """Copy the SQLite database to TARGET, also while the server runs."""
    engine = open_engine(site_settings().database)
    back_up(engine, target)
    say_which_database(describe(engine))
    click.echo(f"Saved {target}. Keep the secret key with it: live games need both.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Put the SQLite backup FILE in place. The database that it replaces is kept."""
    engine = open_engine(site_settings().database)
    kept = restore_database(engine, file)
    say_which_database(describe(engine))
    click.echo(f"Restored {file}." + (f" The database that it replaced is {kept}" if kept else ""))


@click.command()
@click.option(
    "--discard-unreadable",
    is_flag=True,
    help="Give up the live games and the deals' dice that no key opens. Scores stay.",
)
def reseal(discard_unreadable: bool) -> None:
    """Move live games and open deals to the current secret key, also while the server runs."""

    async def work(services: Services) -> str:
        write, keyring = services.database.write, services.keyring
        if discard_unreadable:
            _tell(await _discard_unreadable(services))
        resealed = 0
        while batch := await write(key_rotation.reseal, keyring, _RESEALED_AT_ONCE):
            resealed += batch
        return f"Live games and deals resealed: {resealed}. Nothing stored needs an older key."

    run_on_site(work)


async def _discard_unreadable(services: Services) -> lost_keys.Losses:
    database, keyring, repository = services.database, services.keyring, services.repository.deals
    new_dice = {
        deal.id: await services.solver_pool.run(with_new_dice, deal)
        for deal in await database.read(lost_keys.unreadable_deals, keyring, repository)
        if deal.is_open(database.now())
    }
    return await database.write(lost_keys.discard, keyring, repository, new_dice)


def _tell(losses: lost_keys.Losses) -> None:
    for heading, names in {
        "Live games deleted, with no result": losses.deleted_games,
        "Finished games that keep their scores but lose their replay": losses.unreplayable_games,
        "Open deals that go on with new dice": list(map(_name, losses.dealt_again)),
        "Open deals that close now, as they stand": list(map(_name, losses.closed_early)),
        "Closed deals whose dice are lost": list(map(_name, losses.closed_before)),
    }.items():
        click.echo("\n  ".join([f"{heading}: {len(names)}", *names]))


def _name(deal: Deal) -> str:
    if deal.tournament_id:
        return f"/t/{deal.tournament_id}"
    return f"/daily/{deal.day}" if deal.day else f"/c/{deal.challenge_id}, game {deal.number}"


def _build(library: Library, ruleset: Ruleset) -> None:
    with click.progressbar(length=_STEPS, label=ruleset.id.ljust(6)) as bar:
        library.build(ruleset, lambda done: bar.update(round(done * _STEPS) - bar.pos))
