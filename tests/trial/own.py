"""A machine whose owner has a Caddy already."""

import re

import httpx

from tests.trial.machine import CHECKOUT, Machine, stage
from tests.trial.network import DOMAIN
from tests.trial.visitors import SECRET, Visitor, assert_told_to_wait, become_admin, begin_match

CADDYFILE = "/etc/caddy/Caddyfile"
OTHER_SITE = ":80 {\nrespond other\n}\n"


def run(stack, network, root):
    machine = Machine(stack, network, root)
    with stage("Refuse to take the ports, and then install all but Caddy"):
        machine.run("apt-get update; apt-get install -y --no-install-recommends caddy")
        machine.write(CADDYFILE, OTHER_SITE)
        machine.run("systemctl restart caddy")
        assert "--proxy own" in machine.install(DOMAIN, fails=True)
        said = machine.install(f"--proxy own {DOMAIN}")
        assert "Your own web server" in said
        assert machine.path(CADDYFILE).read_text() == OTHER_SITE
        assert httpx.get(f"http://{network.site}", trust_env=False).text == "other"
    with stage("Copy the two blocks, sign in by the link, and play"):
        ours = machine.path(f"{CHECKOUT}/deploy/Caddyfile").read_text()
        log = re.search(r"^\tlog {.*?^\t}\n", ours, re.MULTILINE | re.DOTALL)[0]
        site = re.search(r"^{\$DOMAIN}( {.*?^}\n)", ours, re.MULTILINE | re.DOTALL)[1]
        options = f"{{\nacme_ca {network.directory}\n{log}}}\n"
        machine.write(CADDYFILE, options + OTHER_SITE + DOMAIN + site)
        machine.run("systemctl reload caddy")
        Visitor(network).wait_for_site()
        begin_match(admin := become_admin(network, said))
        machine.run("systemctl stop yachtclub")
        assert_told_to_wait(admin)
        assert SECRET not in machine.logs()
    with stage("Run it again, with no option"):
        assert f"It is at https://{DOMAIN}" in machine.install(DOMAIN)
        machine.run("! systemctl is-active yachtclub-caddy")
