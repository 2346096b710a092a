"""What HTTPS needs: a name that leads here, ports 80 and 443, and a certificate."""

import json
import socket
import ssl
import time
from http.client import HTTPConnection
from pathlib import Path

from . import service
from .shell import Failure, ask, run, step

CADDY = "yachtclub-caddy.service"
_OTHER_SERVERS = ("apache2", "caddy", "nginx")
_NGINX_FILE = Path("/etc/nginx/conf.d/yachtclub.conf")
_CERTIFICATE_SECONDS = 120


def require_free_ports(domain: str) -> None:
    """A server that is only stopped would take them back at the next boot."""
    found = [f"port {port} is in use" for port in (80, 443) if service.is_taken(port)]
    found += [f"{name} starts at boot" for name in _OTHER_SERVERS if service.is_enabled(name)]
    if found:
        raise Failure(
            f"this machine has another web server: {', '.join(found)}. `ss -ltnp` names it. "
            "Nothing of it was changed.\n"
            f"  To keep it, and put the site behind it:  deploy/install --proxy own {domain}\n"
            "  If you do not need it:  systemctl disable --now NAME, and run this again."
        )


def require_dns(domain: str) -> None:
    if not _addresses(domain):
        raise Failure(
            f"DNS does not know {domain}. Where your domain's DNS is kept, add an A record for it "
            f"with this machine's public address. Run this again once `getent hosts {domain}` "
            "prints that, which can take some minutes."
        )


def require_valid_caddyfile(release: Path, domain: str) -> None:
    adapt = ("caddy", "adapt", "--config", release / "deploy/Caddyfile")
    remedy = "Mend the files in /etc/yachtclub-caddy, and run this again."
    run("env", f"DOMAIN={domain}", *adapt, remedy=remedy)


def start_caddy(domain: str) -> None:
    step("Turning HTTPS on")
    since, give_up = time.time(), time.monotonic() + _CERTIFICATE_SECONDS
    run("systemctl", "enable", CADDY)
    run("systemctl", "reload-or-restart", CADDY, remedy=f"See: journalctl -u {CADDY}")
    while problem := _https_problem(domain):
        journal = service.journal(CADDY, since)
        if '"will retry"' in journal or time.monotonic() > give_up:
            raise Failure(_advice(domain, _first_error(journal) or problem))
        time.sleep(1)


def _first_error(journal: str) -> str | None:
    """It has the authority's own words. Later ones only say that no way is left to try."""
    for line in journal.splitlines():
        if line.startswith('{"level":"error"'):
            entry = json.loads(line)
            return str(entry.get("error") or entry.get("problem") or entry["msg"])
    return None


def _https_problem(domain: str) -> str | None:
    """Asks over loopback, since many networks do not lead a machine back to its own address."""
    connection, tls = HTTPConnection(domain), ssl.create_default_context()
    try:
        with socket.create_connection(("127.0.0.1", 443), 5) as plain:
            connection.sock = tls.wrap_socket(plain, server_hostname=domain)
    except OSError as error:
        return str(error)
    return None if service.answers(connection, "/healthz") else "the proxy does not reach the app"


def _advice(domain: str, reason: str) -> str:
    return (
        f"the site is installed, but https://{domain} does not work yet:\n    {reason}\n"
        f"  1. DNS leads to {', '.join(_addresses(domain)) or 'nothing'}. Each A and AAAA record "
        f"must be a public address of this machine, which has {ask('hostname', '-I')}.\n"
        "  2. Ports 80 and 443 must be open in every firewall, your hosting provider's too.\n"
        "  3. If the reason names a rate limit, wait until the time that it gives.\n"
        f"Then run this again. Caddy keeps trying meanwhile: journalctl -u {CADDY}"
    )


def advice_for_own(domain: str) -> str:
    guide = 'See "Your own web server" in docs/deployment.md.'
    if problem := _https_problem(domain):
        return f"Your proxy on this machine does not serve https://{domain}: {problem}\n{guide}"
    if _NGINX_FILE.exists() and "error_page" not in _NGINX_FILE.read_text(errors="replace"):
        return (
            f"It is at https://{domain}\n{_NGINX_FILE} was left as it is. While the site is down, "
            f"it shows a bare 502 and logs sign-in codes, which deploy/nginx.conf does not. {guide}"
        )
    return f"It is at https://{domain}"


def _addresses(domain: str) -> list[str]:
    try:
        return sorted({str(found[4][0]) for found in socket.getaddrinfo(domain, 443)})
    except OSError:
        return []
