"""The `yachtclub` command."""

from typing import Any

import click

from yachtclub.cli import players, serve, upkeep, verify
from yachtclub.settings import SetupError


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except SetupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="yachtclub")
def main() -> None:
    """ヨットクラブ: a Yacht dice game for the browser. Settings are YACHT_* variables."""


for command in (
    serve.serve,
    upkeep.tables,
    upkeep.migrate,
    upkeep.backup,
    upkeep.reseal,
    players.players,
    verify.verify,
):
    main.add_command(command)
