"""Installs the site for real, on fresh Debian machines that reach only the package mirrors.

As root: uv run python -m tests.trial [--suite trixie] [caddy] [nginx] [own] [container]
"""

import argparse
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import platformdirs

from tests.trial import caddy, container, nginx, own
from tests.trial.machine import debian_root, own_cgroup
from tests.trial.network import Network, sh

TRIALS = {"caddy": caddy.run, "nginx": nginx.run, "own": own.run, "container": container.run}
PACKAGES = {
    "debootstrap": "debootstrap",
    "ip": "iproute2",
    "openssl": "openssl",
    "pebble": "pebble",
    "podman-compose": "podman podman-compose runc netavark aardvark-dns iptables",
    "systemd-nspawn": "systemd-container",
    "tinyproxy": "tinyproxy-bin",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="|".join(TRIALS))
    parser.add_argument("--suite", default="bookworm", help="the Debian release")
    arguments = parser.parse_args()
    if os.geteuid() or not TRIALS.keys() >= set(arguments.trials):
        parser.error("run it as root, and name no trial but those above")
    if missing := [names for program, names in PACKAGES.items() if not shutil.which(program)]:
        sys.exit(f"apt-get install {' '.join(missing)}")
    if os.getpid() != 1:
        # Every process, mount and network of the trial ends with these namespaces.
        apart = ["unshare", "--mount-proc", "--pid", "--kill-child"]
        with own_cgroup() as enter:
            sys.exit(subprocess.call([*apart, *sys.orig_argv], preexec_fn=enter))

    cache = platformdirs.user_cache_path("yachtclub-trial", ensure_exists=True)
    root = debian_root(cache, arguments.suite)
    for place in ("/run", "/dev/shm"):
        sh("mount", "-t", "tmpfs", "tmpfs", place)
    for name in arguments.trials or TRIALS:
        print(f"\n# {name}, on Debian {(root / 'etc/debian_version').read_text()}", flush=True)
        folder = cache / f"last-{name}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        with ExitStack() as stack:
            TRIALS[name](stack, Network(stack, folder, list(TRIALS).index(name)), root)
        shutil.rmtree(folder)
    print("\nAll of it holds.")


main()
