"""Runs `python ...` in a process that is forked from one that has already imported the package.

Importing takes most of a start, and the tests start hundreds of servers and commands.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preloaded"])


class Forked:
    """Has as much of `subprocess.Popen` as the tests use.

    `arguments` begin with `-m` or `-c`, and `stdout` and `stderr` are paths.
    """

    def __init__(self, arguments, env, cwd, stdout, stderr):
        self._process = _FORKS.Process(target=_run, args=(arguments, env, cwd, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def wait(self, timeout):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("python", timeout)
        return self.returncode


def run_python(*arguments, env=None, cwd="."):
    """As `subprocess.run` with its output captured."""
    return run_to_end(lambda *outputs: Forked(arguments, env or dict(os.environ), cwd, *outputs))


def run_to_end(start):
    """`start` takes the paths for the output and the errors, and returns the process."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, "stdout"), Path(folder, "stderr")]
        process = start(*outputs)
        try:
            status = process.wait(120)
        finally:
            process.send_signal(signal.SIGKILL)
        return subprocess.CompletedProcess("python", status, *map(Path.read_text, outputs))


def _run(arguments, env, cwd, stdout, stderr):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for descriptor, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    option, program, *rest = map(str, arguments)
    sys.argv = [option, *rest]
    if option == "-m":
        runpy.run_module(program, run_name="__main__", alter_sys=True)
    else:
        exec(program, {})
