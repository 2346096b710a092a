"""The steps of an install or an upgrade, in order. Each can be run again after any failure."""

import argparse
import os
import signal
import sys
from pathlib import Path

from . import machine, proxy, releases, service, upgrade
from .domain import clean_domain
from .shell import LOG, Failure, run, say, step


def main() -> None:
    parser = argparse.ArgumentParser("deploy/install", description="Install or upgrade the site.")
    parser.add_argument("domain", metavar="DOMAIN", help="such as yacht.example")
    parser.add_argument(
        "--proxy",
        choices=("caddy", "own"),
        help="'own' leaves HTTPS to a web server of yours. A site keeps its choice, and a new one "
        "gets Caddy",
    )
    arguments = parser.parse_args()
    # A dropped SSH connection must not leave the site stopped.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.umask(0o022)
    try:
        domain = clean_domain(arguments.domain)
        with machine.to_ourselves():
            install(domain, arguments.proxy)
    except (Failure, OSError) as failure:
        sys.exit(f"\nError: {failure}")
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run the same command again to finish.")


def install(domain: str, chosen_proxy: str | None) -> None:
    step(f"Checking this machine for https://{domain} (details go to {LOG})")
    old = releases.current()
    had_caddy = service.is_enabled(proxy.CADDY)
    with_caddy = chosen_proxy == "caddy" if chosen_proxy else had_caddy or old is None
    if with_caddy and not had_caddy:
        proxy.require_free_ports(domain)
    if with_caddy:
        proxy.require_dns(domain)
    if old is None:
        service.require_free_port()

    machine.install_packages(with_caddy)
    new = releases.build()
    machine.add_user_and_settings(domain)
    machine.add_command()
    upgrade.require_settings(new, domain)
    if with_caddy:
        proxy.require_valid_caddyfile(new, domain)

    if old:
        upgrade.replace(releases.adopt(old), new, domain)
    else:
        step("Starting the site")
        if with_caddy:  # First, since a later run takes a site with no Caddy to have its own proxy.
            service.put_units(new, domain)
            run("systemctl", "enable", proxy.CADDY)
        service.start(new, domain)
    if with_caddy:
        proxy.start_caddy(domain)
    elif had_caddy:
        run("systemctl", "disable", "--now", proxy.CADDY)
    report(new, domain, with_caddy)


def report(new: Path, domain: str, with_caddy: bool) -> None:
    version = run(*releases.command(new), "--version").split()[-1]
    say(f"\nYacht Club {version} is running. Its settings are in {machine.SETTINGS}.")
    say(f"It is at https://{domain}" if with_caddy else proxy.advice_for_own(domain))
    if run(*releases.command(new), "admins").startswith("There is no admin"):
        say(f"\n{run(*releases.command(new), 'admin-link')}")


main()
