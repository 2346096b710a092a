"""A table on disk: written whole or not at all, and checked before it is believed.

The file is the table, its length, and a SHA-256 of the file's name and the table.
"""

import hashlib
import mmap
import os
import secrets
import weakref
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from yachtclub.rules import Ruleset

_FORMAT = 2
"""Raise this when the layout or the meaning of a table changes."""
_LENGTH_BYTES = 8
_TRAILER_BYTES = _LENGTH_BYTES + hashlib.sha256().digest_size

Stamp = tuple[int, int, int]
"""Changes when a file is written to or replaced."""


class MappedTable:
    """A file's table in memory that all processes share. Deleting the file does it no harm."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self._stamp = _stamp(os.fstat(self._descriptor))
        self.content = memoryview(mmap.mmap(self._descriptor, 0, access=mmap.ACCESS_READ))

    def is_unchanged(self) -> bool:
        """Ask before each use: reading past the end of a file cut short kills the process."""
        return _stamp(os.fstat(self._descriptor)) == self._stamp


class TableFile:
    def __init__(self, folder: Path, kind: str, ruleset: Ruleset) -> None:
        scoring = [(row.pattern, row.fixed_points) for row in ruleset.categories]
        content = repr((_FORMAT, scoring, ruleset.bonus_threshold, ruleset.bonus_points))
        self.path = folder / f"{kind}-{hashlib.sha256(content.encode()).hexdigest()[:16]}.table"

    def lock(self, timeout: float = -1) -> FileLock:
        """Held while building. The system frees it if its holder is killed."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(".lock"), timeout=timeout)

    def stamp(self) -> Stamp | None:
        """None if the file is missing or of the wrong length. Reads only the trailer."""
        try:
            with self.path.open("rb") as file:
                length = file.seek(-_TRAILER_BYTES, os.SEEK_END)
                whole = int.from_bytes(file.read(_LENGTH_BYTES)) == length
                return _stamp(os.fstat(file.fileno())) if whole else None
        except OSError:
            return None

    def read(self) -> memoryview | None:
        """A private copy of the table; None if it is missing or damaged."""
        try:
            return self._checked(memoryview(self.path.read_bytes()))
        except OSError:
            return None

    def map(self) -> MappedTable | None:
        """None if the table is missing or damaged."""
        try:
            mapped = MappedTable(self.path)
        except (OSError, ValueError):  # An empty file cannot be mapped.
            return None
        table = self._checked(mapped.content)
        if table is None:
            return None
        mapped.content = table
        return mapped

    def write(self, pieces: Iterable[bytes]) -> None:
        """Call with the lock held: any partial file is then what a killed build left."""
        for leftover in self.path.parent.glob(f"{self.path.stem}.*.part"):
            leftover.unlink(missing_ok=True)
        partial = self.path.with_suffix(f".{secrets.token_hex(4)}.part")
        digest = hashlib.sha256(self.path.name.encode())
        try:
            with partial.open("wb") as file:
                for piece in pieces:
                    file.write(piece)
                    digest.update(piece)
                file.write(file.tell().to_bytes(_LENGTH_BYTES) + digest.digest())
            partial.replace(self.path)
        finally:
            partial.unlink(missing_ok=True)

    def _checked(self, content: memoryview) -> memoryview | None:
        table, trailer = content[:-_TRAILER_BYTES], content[-_TRAILER_BYTES:]
        digest = hashlib.sha256(self.path.name.encode())
        digest.update(table)
        return table if trailer == len(table).to_bytes(_LENGTH_BYTES) + digest.digest() else None


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns
