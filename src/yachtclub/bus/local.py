"""The bus within one process."""

from collections.abc import Callable
from time import monotonic

from yachtclub.notices import Notice

Listener = Callable[[Notice], None]


class Bus:
    def __init__(self) -> None:
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self._counts: dict[str, tuple[int, float]] = {}

    async def start(self, on_foreign: Listener) -> None:
        """`on_foreign` hears what comes from other processes, before any subscriber does."""

    async def close(self) -> None:
        """There is nothing to disconnect from."""

    def publish(self, notice: Notice) -> None:
        for channel in notice.channels:
            for listener in self._listeners.get(channel, ()):
                listener(notice)

    def subscribe(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = (*self._listeners.get(channel, ()), listener)

    def unsubscribe(self, channel: str, listener: Listener) -> None:
        others = tuple(other for other in self._listeners.pop(channel, ()) if other != listener)
        if others:
            self._listeners[channel] = others

    async def count(self, key: str, seconds: int, amount: int) -> tuple[int, float]:
        """Adds to a counter that lasts `seconds`. Returns its value and the seconds it has left."""
        now = monotonic()
        value, ends = self._counts.get(key, (0, now))
        if ends <= now:
            value, ends = 0, now + seconds
        self._counts[key] = value + amount, ends
        return value + amount, ends - now

    def forget_old_counts(self) -> None:
        now = monotonic()
        self._counts = {key: count for key, count in self._counts.items() if count[1] > now}
