"""`yachtclub admin-link` and `yachtclub admins`: making, listing and removing admins."""

import click

from yachtclub.cli.players import find_player
from yachtclub.cli.site import run_on_site
from yachtclub.clock import MINUTE
from yachtclub.moderation import admin_role
from yachtclub.services import Services
from yachtclub.settings import Settings
from yachtclub.store import Tx
from yachtclub.store.queries import admin_links, users

_DEFAULT_ADDRESS = "http://127.0.0.1:8000"


@click.command()
def admin_link() -> None:
    """Print a link that makes whoever uses it an admin."""

    async def work(services: Services) -> str:
        token, site = await services.database.write(admin_role.new_link), services.settings.base_url
        lines = [
            f"Open this link within {admin_role.LINK_LIFETIME // MINUTE} minutes. It works once.",
            "It makes you an admin, with a new account if you are not signed in.",
        ]
        if site is None:
            lines.append(
                "YACHT_BASE_URL is not set, so change the address if the site is elsewhere."
            )
        return "\n".join([*lines, f"{site or _DEFAULT_ADDRESS}/admin-link/{token}"])

    run_on_site(work)


@click.group(invoke_without_command=True)
@click.pass_context
def admins(context: click.Context) -> None:
    """List the admins, or remove one."""
    if context.invoked_subcommand is None:
        context.invoke(list_admins)


@admins.command("list")
def list_admins() -> None:
    """List the admins, and what made each one."""

    def work(tx: Tx, settings: Settings) -> str:
        named = (users.find(tx, id=k) or users.find(tx, friend_code=k) for k in settings.admins)
        found = [(user, "YACHT_ADMINS") for user in named if user]
        found += [(user, "link") for user in admin_links.admins(tx)]
        lines = [f"{user.id}  {user.friend_code}  {how:12}  {user.name}" for user, how in found]
        return "\n".join(lines) or "There is no admin. Run `yachtclub admin-link` to make one."

    run_on_site(lambda services: services.database.read(work, services.settings))


@admins.command()
@click.argument("player")
def remove(player: str) -> None:
    """Take the role away. PLAYER is an id or a friend code, and keeps their account."""

    def work(tx: Tx, settings: Settings) -> str:
        user = find_player(tx, player)
        if admin_role.is_named(settings, user):
            raise click.ClickException("take this player out of YACHT_ADMINS, and restart the site")
        if user.admin_since is None:
            raise click.ClickException("this player is not an admin")
        admin_role.remove(tx, user)
        return "The player is no longer an admin."

    run_on_site(lambda services: services.database.write(work, services.settings))
