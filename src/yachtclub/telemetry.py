"""Logs and Prometheus metrics."""

import logging
import os
import re
import sys

import structlog
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from structlog.typing import EventDict, Processor, WrappedLogger

REQUESTS = Histogram("yacht_request_seconds", "HTTP requests", ["method", "route", "status"])
REFUSALS = Counter("yacht_refusals", "Refused requests and socket messages", ["code"])
SOCKETS = Gauge("yacht_sockets", "Open sockets", multiprocess_mode="livesum")
WAITING = Gauge("yacht_waiting", "Requests and handshakes in line", multiprocess_mode="livesum")
SLOW_READERS = Counter("yacht_slow_readers", "Sockets dropped for falling behind")
WRITES = Counter("yacht_writes", "Writes to the database, moves among them")
COMMITS = Histogram("yacht_commit_seconds", "Write transactions")
DATABASE_ERRORS = Counter("yacht_database_errors", "Reads and writes that failed")
GAMES_FINISHED = Counter("yacht_games_finished", "Stored games that ended", ["mode", "ended"])
REDIS_UP = Gauge("yacht_redis_up", "1 while subscribed to Redis", multiprocess_mode="livemin")

# Workers that start with this variable set keep their metrics in files in the folder it names.
METRICS_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_QUERY = re.compile(r"\?\S*")


def metrics_text() -> bytes:
    """Workers share a port, so whichever is asked answers for them all."""
    if METRICS_FOLDER_VARIABLE not in os.environ:
        return generate_latest()
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def configure_logs(log_format: str) -> None:
    """One line per event on standard error, from this package and its libraries alike."""
    as_json = log_format == "json" or (log_format == "auto" and not sys.stderr.isatty())
    renderer: Processor = (
        structlog.processors.JSONRenderer(ensure_ascii=False)
        if as_json
        # The plain formatter prints no local variables, which can hold secrets.
        else structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    )
    stamps: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=renderer, foreign_pre_chain=[*stamps, _drop_queries]
        )
    )
    for name in ("yachtclub", "uvicorn"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
    logging.lastResort = handler  # For the warnings of every other library.
    logging.getLogger("yachtclub").setLevel(logging.INFO)
    # A filter, unlike a handler, stays if uvicorn sets up its logs after this.
    for name in ("uvicorn.access", "uvicorn.error"):
        logging.getLogger(name).addFilter(_names_no_path)


def _names_no_path(record: logging.LogRecord) -> bool:
    """The app logs requests itself, by route: paths and queries hold room IDs and sign-in codes."""
    return record.name != "uvicorn.access" and '"WebSocket %s"' not in str(record.msg)


def _drop_queries(logger: WrappedLogger, method: str, event: EventDict) -> EventDict:
    event["event"] = _QUERY.sub("", str(event["event"]))
    return event
