"""A site that was set up by hand, by the steps of release 2, and then upgraded."""

import json
import re

from tests.support.nicknames import signed_in
from tests.support.players import Match
from tests.support.releases import unpack
from tests.trial.faults import assert_went_back, break_release, mend_release
from tests.trial.machine import Machine, stage
from tests.trial.network import DOMAIN
from tests.trial.visitors import (
    LONG_TURNS,
    SECRET,
    Visitor,
    assert_told_to_wait,
    become_admin,
    played_a_little,
    resumed,
    watching,
)
from yachtclub.web.auth.identity import COOKIE

RELEASE_2 = "d3b39cfba720a9bd02e0427c3767e69675a0f615"
FILES = {
    "YACHT_BASE_URL": "/etc/yachtclub.env",
    "#!/bin/sh": "/usr/local/bin/yachtclub",
    "[Unit]\nDescription=Yacht": "/etc/systemd/system/yachtclub.service",
    "[Unit]\nDescription=Back": "/etc/systemd/system/yachtclub-backup.service",
    "[Timer]": "/etc/systemd/system/yachtclub-backup.timer",
    "upstream": "/etc/nginx/conf.d/yachtclub.conf",
}
# That release signs players in only by Google, which the trial cannot reach.
SIGN_IN = """
import json
from yachtclub.accounts.players import sign_in
from yachtclub.clock import now_ms
from yachtclub.store import Tx
from yachtclub.store.engine import open_engine, writing

with writing(open_engine("sqlite:////var/lib/yachtclub/yachtclub.sqlite3")) as connection:
    tx = Tx(connection, now_ms())
    print(json.dumps([sign_in(tx, "https://issuer.invalid", n, n)[1] for n in ("hana", "taro")]))
"""


def run(stack, network, root):
    machine = Machine(stack, network, root)
    with stage("Follow release 2's steps, with nginx and certbot"):
        set_up_by_hand(machine)
        match = played_a_little(Match.in_room(*players(machine)))
        own_files = {name: machine.path(name).read_text() for name in FILES.values()}
    with stage("Fail an upgrade after its migrations"), watching(network):
        break_release(machine)
        assert_went_back(machine.install(DOMAIN, fails=True))
        assert machine.run("yachtclub --version").endswith(" 1.0.0")
        match = resumed(match)
    with stage("Upgrade in mid-match"), watching(network):
        mend_release(machine)
        said = machine.install(DOMAIN)
        match = resumed(match)
        become_admin(network, said)
        assert own_files == {name: machine.path(name).read_text() for name in own_files}
        machine.run("test ! -e /usr/bin/caddy; systemctl start yachtclub-backup; yachtclub check")
    with stage("Take the new nginx file, and find no secret in a log"):
        assert "bare 502" in said
        machine.run(
            f"""sed s/yacht.example/{DOMAIN}/g /opt/yachtclub/deploy/nginx.conf >{FILES["upstream"]}
            nginx -t; systemctl restart nginx; systemctl stop yachtclub"""
        )
        assert_told_to_wait(Visitor(network))
        assert SECRET not in machine.logs()
    with stage("Reboot in mid-match"):
        machine.reboot()
        match = resumed(match)
    with stage("Change to Caddy, and finish the match"):
        assert "nginx starts at boot" in machine.install(f"--proxy caddy {DOMAIN}", fails=True)
        machine.write("/etc/yachtclub-caddy/pebble.options", f"acme_ca {network.directory}\n")
        machine.run("systemctl disable --now nginx")
        machine.install(f"--proxy caddy {DOMAIN}")
        assert resumed(match).finish()["ended"] == "completed"


def set_up_by_hand(machine):
    source = unpack(RELEASE_2, machine.path("/usr/local/src/yachtclub"))
    page = (source / "docs/deployment.md").read_text().replace("yacht.example", DOMAIN)
    blocks = re.findall(r"^```\w*\n(.*?)^```", page, re.DOTALL | re.MULTILINE)

    def block(beginning):
        return next(block for block in blocks if block.startswith(beginning))

    def save(*beginnings):
        for beginning in beginnings:
            text = block(beginning).replace("KEY=...", f"KEY={'k' * 64}").replace("...", "")
            machine.write(FILES[beginning], text)

    answers = f"server={machine.network.directory}\nagree-tos=1\nemail=a@{DOMAIN}\n"
    machine.write("/root/.config/letsencrypt/cli.ini", f"{answers}non-interactive=1\n")
    machine.write(
        "/etc/apt/apt.conf.d/yes", 'APT::Get::Assume-Yes "1"; APT::Install-Recommends "0";'
    )
    machine.run("apt-get update; apt-get install adduser")
    machine.run(re.sub("git clone .*", "", block("apt-get update")))
    machine.run("systemctl disable --now certbot.timer")
    save(*list(FILES)[:-1])
    machine.run(f"echo {LONG_TURNS} >> /etc/yachtclub.env")
    machine.run("chmod 755 /usr/local/bin/yachtclub; systemctl enable --now yachtclub")
    machine.run(f"unset http_proxy https_proxy; {block('certbot certonly')}")
    save("upstream")
    machine.run(block("sed -i").replace("certbot renew --dry-run", ""))
    Visitor(machine.network).wait_for_site()
    machine.run(block("systemctl enable --now yachtclub-backup"))


def players(machine):
    machine.write("/opt/sign_in.py", SIGN_IN)
    tokens = machine.run("cd /; runuser -u yachtclub /opt/yachtclub/bin/python /opt/sign_in.py")
    for token in json.loads(tokens):
        (player := Visitor(machine.network)).cookies.set(COOKIE, token)
        yield signed_in(player)
