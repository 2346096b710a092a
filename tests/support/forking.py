"""Runs `yachtclub ...` in a process that is forked from one that has already imported it.

Importing takes most of a start, and the tests start hundreds of servers and commands.
"""

import multiprocessing
import os
import subprocess
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preloaded"])


class Forked:
    """Has as much of `subprocess.Popen` as the tests use. `stdout` and `stderr` are paths."""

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
            raise subprocess.TimeoutExpired("yachtclub", timeout)
        return self.returncode


def _run(arguments, env, cwd, stdout, stderr):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for descriptor, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    sys.modules["yachtclub.cli"].main(arguments, prog_name="yachtclub")
