"""A fresh Debian under systemd, at the site's address."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.operating import ROOT
from tests.support.servers import eventually
from tests.trial.network import TRUSTED, debian_mirror, sh

CHECKOUT = "/root/yachtclub"
# The run inside the namespaces inherits it, and a run beside this one has another.
CGROUP = os.environ.setdefault("TRIAL_CGROUP", f"yachtclub-trial-{os.getpid()}")
_PATH = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def debian_root(cache, suite):
    """It has systemd, and neither Python nor a web server. It is kept for the next run."""
    root, draft = cache / suite, cache / "draft"
    if not root.exists():
        shutil.rmtree(draft, ignore_errors=True)
        packages = "--include=systemd,systemd-sysv,dbus,ca-certificates"
        sh("debootstrap", "--variant=minbase", packages, suite, draft, debian_mirror())
        draft.rename(root)
    return root


@contextmanager
def own_cgroup():
    """systemd makes groups below the one that it starts in. Yields what moves a process there."""
    top = Path("/sys/fs/cgroup")
    mounts = (top, top / "systemd", top / "unified")
    groups = [mount / CGROUP for mount in mounts if (mount / "cgroup.procs").exists()]
    for group in groups:
        group.mkdir(exist_ok=True)
    try:
        yield lambda: [(group / "cgroup.procs").write_text("0") for group in groups]
    finally:
        for group in (top / CGROUP, *top.glob(f"*/{CGROUP}")):
            for folder, _, _ in os.walk(group, topdown=False):
                with suppress(OSError):
                    Path(folder).rmdir()


def fresh_copy(stack, network, root, name):
    """An overlay on `root`, which trusts Pebble and whatever this machine does."""
    copy, changes, work = (network.folder / f"{name}{part}" for part in ("", "-changes", "-work"))
    for folder in (copy, changes, work):
        folder.mkdir()
    layers = f"lowerdir={root},upperdir={changes},workdir={work}"
    sh("mount", "-t", "overlay", "-o", layers, "overlay", copy)
    stack.callback(sh, "umount", "--lazy", copy)
    certificates = TRUSTED.read_text() + network.roots.read_text()
    (copy / "usr/local/share/ca-certificates/trial.crt").write_text(certificates)
    (copy / "etc/ssl/certs/ca-certificates.crt").write_text(certificates)
    (copy / "etc/hosts").write_text(network.hosts)
    (copy / "etc/resolv.conf").write_text("")
    (copy / "etc/apt/apt.conf.d/trial").write_text(sh("apt-config", "dump", "Acquire::Check-Date"))
    return copy


def copy_checkout(target):
    """With the files as they are now, whether committed or not."""
    shutil.rmtree(target, ignore_errors=True)
    names = sh("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, target / name)


@contextmanager
def stage(what):
    print(f"{what} ...", end=" ", flush=True)
    began = time.monotonic()
    yield
    print(f"ok, {time.monotonic() - began:.0f} s", flush=True)


class Machine:
    def __init__(self, stack, network, root):
        self.network, self._root = network, fresh_copy(stack, network, root, "machine")
        copy_checkout(self.path(CHECKOUT))
        self.boot()
        stack.callback(self.cut_power)

    def path(self, inside):
        return self._root / inside.lstrip("/")

    def write(self, inside, text):
        self.path(inside).parent.mkdir(parents=True, exist_ok=True)
        self.path(inside).write_text(text)

    def boot(self):
        command = [
            *("systemd-nspawn", "--boot", "--quiet", "--register=no", "--keep-unit"),
            *("--console=read-only", "--resolv-conf=off", "--link-journal=no"),
            *("--network-namespace-path=/run/netns/site", "--capability=CAP_NET_ADMIN"),
            f"--directory={self._root}",
        ]
        with (self.network.folder / "console.log").open("a") as log:
            self._nspawn = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        children = psutil.Process(self._nspawn.pid).children
        (self._init,) = eventually(lambda: [each for each in children() if _is_systemd(each)])
        state = "systemctl is-system-running --wait 2>/dev/null || true"
        eventually(lambda: self.run(state) in ("running", "degraded"), 120)

    def reboot(self):
        self._init.send_signal(signal.SIGRTMIN + 5)
        self._nspawn.wait(120)
        self.boot()

    def cut_power(self):
        with suppress(psutil.NoSuchProcess):
            self._init.kill()
        self._nspawn.wait()

    def _command(self, script):
        variables = (f"{name}={value}" for name, value in self.network.for_packages.items())
        return [
            *("nsenter", "--all", f"--target={self._init.pid}", "env", "-i", _PATH, "HOME=/root"),
            *(*variables, "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive", "sh", "-ec", script),
        ]

    def run(self, script):
        return sh(*self._command(script), stdin=subprocess.DEVNULL)

    def begin_install(self, arguments):
        return Install(self._command(f"cd {CHECKOUT}; exec deploy/install {arguments}"), self)

    def install(self, arguments, fails=False):
        return self.begin_install(arguments).finish(fails)

    def logs(self):
        return self.run("journalctl --output=cat; cat /var/log/*.log /var/log/nginx/* || true")


class Install:
    """A run of `deploy/install`. All that it prints is also kept in the trial's folder."""

    def __init__(self, command, machine):
        self._said, self._log = "", machine.network.folder / "installs.log"
        pipes = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        self._process = subprocess.Popen(command, text=True, **pipes)

    def until(self, words):
        while words not in self._said:
            self._said += (line := self._process.stdout.readline())
            assert line, self._said
        return self

    def send(self, number):
        psutil.Process(self._process.pid).children()[0].send_signal(number)
        return self

    def finish(self, fails=False):
        self._said += self._process.stdout.read()
        with self._log.open("a") as log:
            log.write(f"$ {self._process.args[-1]}\n{self._said}\n")
        assert bool(self._process.wait()) == fails, self._said
        return self._said


def _is_systemd(process):
    with suppress(psutil.NoSuchProcess):
        return process.name() == "systemd"
