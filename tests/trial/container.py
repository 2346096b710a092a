"""The Dockerfile and compose.yaml under Podman, on base images that are made from Debian here."""

import os

from tests.support.proxies import is_listening
from tests.support.servers import eventually
from tests.trial.machine import CGROUP, copy_checkout, fresh_copy, stage
from tests.trial.network import DOMAIN, sh
from tests.trial.visitors import (
    LONG_TURNS,
    SECRET,
    Visitor,
    assert_own_address_is_logged,
    assert_told_to_wait,
    become_admin,
    begin_match,
    resumed,
)

# As the official image has them.
CADDY = ('CMD=["caddy","run","--config","/etc/caddy/Caddyfile"]', "ENV=XDG_DATA_HOME=/data")
CONTAINERS = """
[containers]
default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
log_driver = "k8s-file"
[engine]
cgroup_manager = "cgroupfs"
events_logger = "file"
runtime = "runc"
[network]
network_backend = "netavark"
network_config_dir = "{folder}/networks"
"""
STORAGE = """
[storage]
driver = "overlay"
graphroot = "{folder}/images"
runroot = "/run/images"
options.overlay.skip_mount_home = "true"
"""


def run(stack, network, root):
    folder, project = network.folder, network.folder / "yachtclub"
    (folder / "containers.conf").write_text(CONTAINERS.format(folder=folder))
    (folder / "storage.conf").write_text(STORAGE.format(folder=folder))
    variables = {
        "PATH": os.environ["PATH"],
        "CONTAINERS_CONF": str(folder / "containers.conf"),
        "CONTAINERS_STORAGE_CONF": str(folder / "storage.conf"),
    }

    def on_site(*command, **more):
        return sh("nsenter", "--net=/run/netns/site", *command, cwd=project, env=variables | more)

    def up():
        within = f"--podman-run-args=--cgroup-parent=/{CGROUP}"
        on_site("podman-compose", within, "up", "--detach", "--no-build")
        # podman-compose exits with 0 whatever happens.
        assert len(on_site("podman", "ps", "--quiet").split()) == 2

    def logs():
        script = "podman logs yachtclub_app_1 2>&1; podman logs yachtclub_caddy_1 2>&1"
        return on_site("sh", "-c", script)

    copy_checkout(project)
    (project / ".env").write_text(f"DOMAIN={DOMAIN}\n{LONG_TURNS}\n")
    with stage("Make the base images"):
        base = fresh_copy(stack, network, root, "base")
        (base / "etc/yachtclub-caddy").mkdir()
        (base / "etc/yachtclub-caddy/pebble.options").write_text(f"acme_ca {network.directory}\n")
        (base / "etc/pip.conf").write_text(
            f"[global]\nindex-url = {network.for_packages['PIP_INDEX_URL']}\n"
        )
        packages = "apt-get update; apt-get install -y --no-install-recommends python3-venv caddy"
        on_site("chroot", base, "sh", "-ec", packages, **network.for_packages)
        on_site("tar", "-C", base, "--exclude=*.deb", "-cf", archive := folder / "base.tar", ".")
        python = (project / "Dockerfile").read_text().split()[1]
        path = "ENV=PATH=/usr/sbin:/usr/bin:/sbin:/bin"
        for name, changes in {python: [path], "caddy:2": [path, *CADDY]}.items():
            on_site("podman", "import", *(f"--change={each}" for each in changes), archive, name)
    with stage("Build the image"):
        build = ("podman", "build", "--pull=never", "--network=host", "--tag=yachtclub_app", ".")
        on_site(*build, **network.for_packages)
    stack.callback(on_site, "podman", "rm", "--all", "--force", "--time=0")
    with stage("Start, sign in by the link, and play"):
        up()
        Visitor(network).wait_for_site()
        link = on_site("podman", "exec", "yachtclub_app_1", "yachtclub", "admin-link")
        match = begin_match(admin := become_admin(network, link))
        assert_own_address_is_logged(admin, logs)
        assert on_site("podman", "exec", "yachtclub_app_1", "id", "-u") != "0"
        on_site("podman", "exec", "yachtclub_app_1", "yachtclub", "backup", "/data/now.sqlite3")
        assert not is_listening(network.site, 8000)
    with stage("Stop the app, see the page that retries, and find no secret in a log"):
        on_site("podman", "stop", "yachtclub_app_1")
        eventually(lambda: admin.status() == 503)
        assert_told_to_wait(admin)
        assert SECRET not in logs()
    with stage("Make the containers anew in mid-match"):
        on_site("podman-compose", "down")
        up()
        assert resumed(match).finish()["ended"] == "completed"
