"""The `yachtclub` command."""

from pathlib import Path
from typing import Any

import click

from yachtclub.cli import admins, check, copy_database, players, serve, upkeep, verify
from yachtclub.settings import SetupError, use_env_file


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except SetupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="yachtclub")
@click.option(
    "--env-file",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Read settings from this file, as systemd would, and not from .env.",
)
def main(env_file: Path | None) -> None:
    """ヨットクラブ: a Yacht dice game for the browser. Settings are YACHT_* variables."""
    if env_file:
        use_env_file(env_file)


for command in (
    serve.serve,
    check.check,
    upkeep.tables,
    upkeep.migrate,
    upkeep.backup,
    upkeep.restore,
    upkeep.reseal,
    copy_database.copy_database,
    players.players,
    admins.admin_link,
    admins.admins,
    verify.verify,
):
    main.add_command(command)
