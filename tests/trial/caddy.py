"""A new site, from a bare machine through every mishap that the installer knows."""

import re
import signal

from tests.support.operating import ROOT
from tests.support.players import ok
from tests.support.proxies import is_listening
from tests.support.servers import eventually
from tests.trial.faults import assert_went_back, break_release, mend_release
from tests.trial.machine import CHECKOUT, Machine, stage
from tests.trial.network import DOMAIN, ELSEWHERE, JAPANESE
from tests.trial.visitors import (
    LONG_TURNS,
    SECRET,
    Visitor,
    assert_own_address_is_logged,
    assert_told_to_wait,
    become_admin,
    begin_match,
    resumed,
    watching,
)

SETTINGS = "/etc/yachtclub.env"


def run(stack, network, root):
    machine = Machine(stack, network, root)
    machine.write("/etc/yachtclub-caddy/pebble.options", f"acme_ca {network.directory}\n")
    admin = install(machine)
    match = operate(machine, admin)
    match = fail_upgrades(machine, match)
    match = restore(machine, match)
    match = fail_on_postgresql(machine, match)
    with stage("Finish the match"):
        assert match.finish()["ended"] == "completed"
    move(machine)


def install(machine):
    with stage("Refuse a name that DNS lacks, and a port that is taken"):
        assert "add an A record" in machine.install("unknown.test", fails=True)
        machine.run("systemd-run --unit=other python3 -m http.server --bind 0.0.0.0 80")
        eventually(lambda: is_listening(machine.network.site, 80))
        assert "port 80 is in use" in machine.install(DOMAIN, fails=True)
        machine.run("systemctl is-active other; systemctl stop other")
        machine.run(f"test ! -e {SETTINGS}; test ! -e /opt/yachtclub-releases")
    with stage("Install, and refuse a second run meanwhile"):
        first = machine.begin_install("HTTPS://Yacht.Test./").until("locked dependencies")
        assert "another deploy/install" in machine.install(DOMAIN, fails=True)
        said = first.send(signal.SIGHUP).finish()
        assert machine.run("dpkg --verify caddy") == ""
    with stage("Sign in by the link, and check the site"):
        admin = become_admin(machine.network, said)
        machine.run("yachtclub check")
        assert_own_address_is_logged(admin, machine.logs)
        assert said.split("/")[-1].strip() not in machine.logs()
    return admin


def operate(machine, admin):
    with stage("Change a setting, play, and reboot in mid-match"):
        machine.run(f"echo {LONG_TURNS} >> {SETTINGS}; systemctl restart yachtclub")
        admin.wait_for_site()
        assert admin.finish(admin.start("cpu", level="easy"))["game"]["ended"] == "completed"
        match = begin_match(admin)
        machine.reboot()
        match = resumed(match)
        machine.run("systemctl is-active yachtclub-backup.timer")
    with stage("Stop the app, see the page that retries, and find no secret in a log"):
        machine.run("systemctl stop yachtclub")
        assert_told_to_wait(admin)
        machine.run("systemctl start yachtclub")
        match = resumed(match)
        assert SECRET not in machine.logs()
    with stage("Upgrade in mid-match"), watching(machine.network):
        settings = machine.path(SETTINGS).read_text()
        machine.write(f"{CHECKOUT}/static/icons/new.txt", "new")
        assert "admin-link" not in machine.install(DOMAIN)
        assert machine.path(SETTINGS).read_text() == settings
        machine.run("test -e /opt/yachtclub/lib/*/*/yachtclub/bundled/static/icons/new.txt")
        return resumed(match)


def fail_upgrades(machine, match):
    with stage("Fail an upgrade whose unit does not start"), watching(machine.network):
        unit = f"{CHECKOUT}/deploy/systemd/yachtclub.service"
        machine.run(f"sed -i 's/ serve / serve --broken /' {unit}")
        assert_went_back(machine.install(DOMAIN, fails=True), "--broken")
        machine.run(f"sed -i 's/ --broken//' {unit}")
        match = resumed(match)
    break_release(machine)
    with stage("Fail an upgrade after its migration"), watching(machine.network):
        assert_went_back(machine.install(DOMAIN, fails=True))
        match = resumed(match)
    with stage("Interrupt one"):
        upgrade = machine.begin_install(DOMAIN).until("migrating")
        assert_went_back(upgrade.send(signal.SIGTERM).finish(fails=True), "interrupted")
        match = resumed(match)
    with stage("Kill the machine after the migration, and run it again"):
        upgrade = machine.begin_install(DOMAIN).until("Trying the new version")
        machine.cut_power()
        upgrade.finish(fails=True)
        machine.boot()
        assert_went_back(machine.install(DOMAIN, fails=True))
        return resumed(match)


def restore(machine, match):
    with stage("Back up by the nightly unit, play on, and restore"):
        machine.run("systemctl start yachtclub-backup")
        backed_up = match.game
        match.move()
        machine.run(
            "systemctl stop yachtclub; yachtclub restore /var/lib/yachtclub-backups/*; "
            "systemctl start yachtclub"
        )
        match.game = backed_up
        return resumed(match)


def fail_on_postgresql(machine, match):
    url = "postgresql://yachtclub:hunter2@127.0.0.1/yachtclub"
    with stage("Move to PostgreSQL"):
        machine.run(
            f"""cd /; apt-get install -y --no-install-recommends postgresql
            runuser -u postgres -- psql -c "CREATE USER yachtclub PASSWORD 'hunter2'"
            runuser -u postgres -- createdb -O yachtclub -E UTF8 -T template0 yachtclub
            systemctl stop yachtclub; yachtclub copy-database {url}
            echo YACHT_DATABASE_URL={url} >> {SETTINGS}; systemctl start yachtclub"""
        )
        match = resumed(match)
        documented = re.search("```ini\n(.*?)```", (ROOT / "docs/scaling.md").read_text(), re.S)[1]
        machine.write("/etc/systemd/system/yachtclub-backup.service.d/override.conf", documented)
        machine.run("systemctl daemon-reload; systemctl start yachtclub-backup")
        machine.run("pg_restore --list /var/lib/yachtclub-backups/*.dump")
    with stage("Fail an upgrade there after its migration"):
        assert_went_back(machine.install(DOMAIN, fails=True))
        assert "hunter2" not in machine.logs()
        mend_release(machine)
        return resumed(match)


def move(machine):
    with stage("Refuse a wrong setting and another domain, and leave the site running"):
        machine.run(f"echo YACHT_CONTACTS=me >> {SETTINGS}")
        assert "did you mean YACHT_CONTACT?" in machine.install(DOMAIN, fails=True)
        machine.run(f"sed -i /YACHT_CONTACTS/d {SETTINGS}")
        assert "To move it" in machine.install(ELSEWHERE, fails=True)
        ok(Visitor(machine.network).get("/readyz"))
    with stage("Explain a certificate that fails"):
        machine.run(f"sed -i s/{DOMAIN}/{ELSEWHERE}/ {SETTINGS}")
        said = machine.install(ELSEWHERE, fails=True)
        assert f"DNS leads to {machine.network.authority}" in said
        assert "connection refused" in said or "Failed to connect" in said, said
    with stage("Move to a Japanese domain"):
        machine.run(f"sed -i s/{ELSEWHERE}/ヨット.test/ {SETTINGS}")
        assert f"https://{JAPANESE}" in machine.install("ヨット.test")
        ok(Visitor(machine.network, JAPANESE).get("/readyz"))
    with stage("Give the ports up for a proxy of one's own"):
        machine.install("--proxy own ヨット.test")
        assert not is_listening(machine.network.site, 443)
