"""`yachtclub verify`"""

import json
from typing import Any, BinaryIO

import click

from yachtclub.games import verification
from yachtclub.games.verification import NotRolledHere, Unverifiable, Waiting


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--commitment", help="The commitment that you saw when the game began.")
def verify(file: BinaryIO, commitment: str | None) -> None:
    """Recompute every roll of a downloaded game, or of all the games in an account's export."""
    game_files = _game_files(file)
    for game_file in game_files:
        try:
            game = verification.verify(game_file)
        except Waiting as waiting:
            _compare(commitment, waiting.commitment)
            click.echo(
                f"Waiting {waiting.game_id!r}: {waiting}, so download it again after "
                f"{waiting.revealed_by:%Y-%m-%d %H:%M} UTC"
            )
            continue
        except Unverifiable as problem:
            if isinstance(problem, NotRolledHere) and len(game_files) > 1:
                click.echo(f"Skipped {problem.game_id!r}: {problem}")
                continue
            raise click.ClickException(f"not verified: {problem}") from None
        _compare(commitment, game.commitment)
        click.echo(f"Verified {game.id!r}: {game.rolls} rolls, commitment {game.commitment}")


def _compare(noted: str | None, commitment: str) -> None:
    if noted and noted.strip().lower() != commitment:
        raise click.ClickException("not verified: the game has another commitment")


def _game_files(file: BinaryIO) -> list[Any]:
    try:
        # Given bytes, `json` also reads UTF-16 and a BOM, as Windows editors save them.
        document = json.loads(file.read())
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"this is not a JSON file: {error}") from None
    games = document.get("games") if isinstance(document, dict) else None
    if games == []:
        raise click.ClickException("this export holds no finished game")
    return games if isinstance(games, list) else [document]
