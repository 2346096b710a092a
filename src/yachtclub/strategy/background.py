"""Keeps master's tables built, by a low-priority process, while a server runs."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import structlog

from yachtclub.rules import Ruleset
from yachtclub.strategy.shelf import Shelf

log = structlog.get_logger()

_CHECK_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 600.0
_LOWEST_PRIORITY = 19


class BackgroundBuild:
    def __init__(self, folder: Path, shelf: Callable[[Ruleset], Shelf]) -> None:
        self._folder = folder
        self._shelf = shelf
        self._rulesets: tuple[Ruleset, ...] = ()
        self._watcher: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = threading.Event()
        self._lock = threading.Lock()

    def watch(self, rulesets: Iterable[Ruleset]) -> None:
        with self._lock:
            self._rulesets = tuple(dict.fromkeys((*self._rulesets, *rulesets)))
            if self._watcher is None:
                self._watcher = threading.Thread(target=self._watch, name="tables", daemon=True)
                self._watcher.start()

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            if self._process:
                self._process.kill()
                self._process.wait()

    def _watch(self) -> None:
        pause = _CHECK_SECONDS
        while not self._stopped.is_set():
            try:
                self._build_missing()
                pause = _CHECK_SECONDS
            except OSError as error:
                pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)
                log.warning("master_tables_not_built", error=str(error), retry_seconds=pause)
            self._stopped.wait(pause)

    def _build_missing(self) -> None:
        # Players wait for the small tables, so those are not left to a process of low priority.
        for load in (Shelf.solver, Shelf.outlook):
            for ruleset in self._until_stopped():
                load(self._shelf(ruleset))
        for ruleset in self._until_stopped():
            if self._shelf(ruleset).distributions() is None:
                complaint = self._run_builder(ruleset)
                if not self._stopped.is_set() and not self._shelf(ruleset).recheck():
                    raise ChildProcessError(complaint or "the builder ended early")

    def _until_stopped(self) -> Iterator[Ruleset]:
        return (ruleset for ruleset in self._rulesets if not self._stopped.is_set())

    def _run_builder(self, ruleset: Ruleset) -> str:
        """Waits for the process, and returns its error output."""
        with self._lock:
            if self._stopped.is_set():
                return ""
            process = self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.builder", self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                process_group=0,  # Ctrl-C is for the server, which then stops this process.
            )
        assert process.stdin and process.stderr
        with suppress(BrokenPipeError, ProcessLookupError), process:
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
            # The pipe stays open after the ruleset: the builder ends when it closes.
            pickle.dump(ruleset, process.stdin)
            process.stdin.flush()
            return process.stderr.read().decode(errors="replace").strip()
        return ""
