"""`yachtclub players`: moderation, beside a running server or without one."""

from collections.abc import Callable
from datetime import UTC, datetime

import click

from yachtclub.cli.site import run_on_site
from yachtclub.clock import SECOND
from yachtclub.moderation import admin_views
from yachtclub.moderation.admin import Admin
from yachtclub.moderation.admin_views import AdminPlayer
from yachtclub.settings import player_key
from yachtclub.store import Tx
from yachtclub.store.queries import users
from yachtclub.store.queries.users import User


@click.group()
def players() -> None:
    """Find, rename, ban and delete players. PLAYER is an id or a friend code."""


@players.command()
@click.argument("text")
def find(text: str) -> None:
    """List players by id, friend code or part of the name."""

    def work(tx: Tx, admin: Admin) -> str:
        found = admin_views.search(tx, text)
        if not found:
            raise click.ClickException("no such player")
        return "\n".join(map(_line, found))

    _run(work)


@players.command()
@click.argument("player")
@click.argument("name")
@click.option("--lock", is_flag=True, help="The player can no longer change the name.")
def rename(player: str, name: str, lock: bool) -> None:
    """Give a player another name."""

    def work(tx: Tx, admin: Admin) -> str:
        user_id = find_player(tx, player).id
        admin.rename(tx, user_id, name, lock)
        return _line(admin_views.player_file(tx, user_id))

    _run(work)


@players.command()
@click.argument("player")
def unlock(player: str) -> None:
    """Let a player change their name again."""

    def work(tx: Tx, admin: Admin) -> str:
        user_id = find_player(tx, player).id
        admin.unlock(tx, user_id)
        return _line(admin_views.player_file(tx, user_id))

    _run(work)


@players.command()
@click.argument("player")
def ban(player: str) -> None:
    """End a player's games, sessions and sockets, and hide their entries."""

    def work(tx: Tx, admin: Admin) -> str:
        user_id = find_player(tx, player).id
        admin.ban(tx, user_id)
        return _line(admin_views.player_file(tx, user_id))

    _run(work)


@players.command()
@click.argument("player")
def unban(player: str) -> None:
    """Lift a ban. For a deleted account, give the id that it had."""

    def work(tx: Tx, admin: Admin) -> str:
        user = users.find(tx, friend_code=player_key(player))
        if not admin.unban(tx, user.id if user else player_key(player)):
            raise click.ClickException("no such banned player")
        return "The ban is lifted."

    _run(work)


@players.command()
@click.argument("player")
@click.confirmation_option(prompt="Delete this account for good?")
def delete(player: str) -> None:
    """Delete an account, as its player can. A ban stays."""

    def work(tx: Tx, admin: Admin) -> str:
        admin.delete(tx, find_player(tx, player).id)
        return "The account is deleted."

    _run(work)


def _run(work: Callable[[Tx, Admin], str]) -> None:
    run_on_site(lambda services: services.database.write(work, Admin(services.repository)))


def find_player(tx: Tx, typed: str) -> User:
    key = player_key(typed)
    user = users.find(tx, id=key) or users.find(tx, friend_code=key)
    if user is None:
        raise click.ClickException("no such player; look up the id with `yachtclub players find`")
    return user


def _line(player: AdminPlayer) -> str:
    joined = datetime.fromtimestamp(player["created_at"] // SECOND, UTC).date()
    state = "banned" if player["banned"] else "locked" if player["locked"] else "active"
    return f"{player['id']}  {player['friend_code']}  {joined}  {state}  {player['name']}"
