"""Carries notices to sockets and keeps rate counters. It may lose anything."""

from yachtclub.bus.local import Bus, Listener
from yachtclub.bus.shared import RedisBus

__all__ = ["Bus", "Listener", "open_bus"]


def open_bus(redis_url: str | None) -> Bus:
    return RedisBus(redis_url) if redis_url else Bus()
