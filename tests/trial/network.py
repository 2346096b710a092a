"""Two test hosts, the site's and Pebble's. They have no route out, and no name server.

Packages come through a proxy that lets only this machine's mirrors through.
"""

import json
import os
import re
import ssl
import subprocess
import tomllib
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from tests.support.operating import ROOT
from tests.support.proxies import is_listening
from tests.support.servers import eventually

DOMAIN, JAPANESE, ELSEWHERE = "yacht.test", "xn--9ckk8g.test", "elsewhere.test"
TRUSTED = Path(ssl.get_default_verify_paths().cafile)


def sh(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}:\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout.strip()


@cache
def debian_mirror():
    found = sh("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    assert found, "this machine's apt knows no Debian mirror: run apt-get update"
    return found.split()[0]


def python_mirrors():
    """The one that the environment names, and those in the lock."""
    package = tomllib.loads((ROOT / "uv.lock").read_text())["package"][0]
    index = os.environ.get("PIP_INDEX_URL", package["source"]["registry"])
    return [index, package["wheels"][0]["url"]]


class Network:
    def __init__(self, stack, folder, number):
        self._stack, self.folder = stack, folder
        # The last trial's links may take a moment to go, so each has addresses of its own.
        self.here, self.authority, self.site = (f"10.213.{number}.{n}" for n in (1, 2, 3))
        self._lay_cables(f"yacht-trial{number}")
        self.hosts = (
            f"127.0.0.1 localhost\n{self.site} {DOMAIN} {JAPANESE}\n{self.authority} {ELSEWHERE}\n"
        )
        (folder / "hosts").write_text(Path("/etc/hosts").read_text() + self.hosts)
        sh("mount", "--bind", folder / "hosts", "/etc/hosts")
        stack.callback(sh, "umount", "/etc/hosts")
        self.for_packages = self._start_proxy()
        self.directory = f"https://{self.authority}:14000/dir"
        self.roots = self._start_pebble()

    def _lay_cables(self, link):
        for host in ("authority", "site"):
            sh("ip", "netns", "add", host)
            self._stack.callback(sh, "ip", "netns", "delete", host)
        for line in (
            "-n authority link add switch up type bridge",
            f"link add {link} up type veth peer name here netns authority",
            "-n site link add eth0 up type veth peer name site netns authority",
            "-n authority link set here master switch up",
            "-n authority link set site master switch up",
            f"address add {self.here}/24 dev {link}",
            f"-n authority address add {self.authority}/24 dev switch",
            f"-n site address add {self.site}/24 dev eth0",
            "-n authority link set lo up",
            "-n site link set lo up",
        ):
            sh("ip", *line.split())

    def _start_proxy(self):
        """Returns the variables that lead apt and pip through it."""
        names = {urlsplit(url).hostname for url in (debian_mirror(), *python_mirrors())}
        (self.folder / "mirrors").write_text("".join(f"^{re.escape(name)}$\n" for name in names))
        (self.folder / "proxy.conf").write_text(
            f'Listen {self.here}\nPort 8888\nTimeout 600\nFilter "{self.folder}/mirrors"\n'
            "FilterType ere\nFilterDefaultDeny Yes\n"
        )
        self._start("proxy", "tinyproxy", "-d", "-c", self.folder / "proxy.conf")
        eventually(lambda: is_listening(self.here, 8888))
        proxy = f"http://{self.here}:8888"
        return {"http_proxy": proxy, "https_proxy": proxy, "PIP_INDEX_URL": python_mirrors()[0]}

    def _start_pebble(self):
        """Returns a file of the certificates that its clients and the site's must trust."""
        own, key = self.folder / "pebble.crt", self.folder / "pebble.key"
        sh(
            *("openssl", "req", "-x509", "-nodes", "-days", "2", "-newkey", "rsa:2048"),
            *("-subj", "/CN=Pebble", "-addext", f"subjectAltName=IP:{self.authority}"),
            *("-keyout", key, "-out", own),
        )
        settings = {
            "listenAddress": f"{self.authority}:14000",
            "managementListenAddress": f"{self.authority}:15000",
            "certificate": str(own),
            "privateKey": str(key),
            "httpPort": 80,
            "tlsPort": 443,
        }
        (self.folder / "pebble.json").write_text(json.dumps({"pebble": settings}))
        self._start(
            *("pebble", "nsenter", "--net=/run/netns/authority"),
            *("env", "PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"),
            *("pebble", "-config", self.folder / "pebble.json"),
        )
        eventually(lambda: is_listening(self.authority, 15000))
        trust = {"verify": ssl.create_default_context(cafile=own), "trust_env": False}
        root = httpx.get(f"https://{self.authority}:15000/roots/0", **trust).text
        (roots := self.folder / "roots.crt").write_text(own.read_text() + root)
        return roots

    def _start(self, name, *command):
        with (self.folder / f"{name}.log").open("w") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log)
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
