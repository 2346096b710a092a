"""Several server processes on one port."""

import os
import socket
import tempfile

import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from yachtclub.telemetry import METRICS_FOLDER_VARIABLE


def run_workers(config: uvicorn.Config, listeners: list[socket.socket]) -> bool:
    """Until a signal stops them. False if one could not start."""
    with tempfile.TemporaryDirectory(prefix="yachtclub-metrics-") as folder:
        os.environ[METRICS_FOLDER_VARIABLE] = folder
        supervisor = _Supervisor(config, sockets=listeners)
        supervisor.run()
    return all(worker.exitcode != STARTUP_FAILURE for worker in supervisor.processes)


class _Supervisor(Multiprocess):
    """Also takes a worker that has died out of the gauges."""

    _pids: frozenset[int | None] = frozenset()

    def keep_subprocess_alive(self) -> None:
        for worker in self.processes:
            # While our copy is open, a worker that dies in a health check seems only slow.
            worker.child_conn.close()
        before = self._pids | {worker.pid for worker in self.processes}
        super().keep_subprocess_alive()
        self._pids = frozenset(worker.pid for worker in self.processes)
        for pid in before - self._pids:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]
