"""Stores a strategy table in a file, which is written whole or not at all and checked on loading.

The file is the content, its length, and a SHA-256 of the file's name and the content.
"""

import hashlib
import mmap
import os
import secrets
import sys
import weakref
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from yachtclub.rules import Ruleset

_FORMATS = {"solver": 2, "outlook": 3, "master": 2}
"""Part of each file's name. Raise one when that strategy table's layout or meaning changes."""
_LENGTH_BYTES = 8
_TRAILER_BYTES = _LENGTH_BYTES + hashlib.sha256().digest_size
_USES_BETWEEN_RELEASES = 32

Stamp = tuple[int, int, int]
"""A file's inode, size and modification time, which change if it is written to or replaced."""


class MappedTable:
    """A file's content, in memory that all processes share. Deleting the file does it no harm."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self._stamp = _stamp(os.fstat(self._descriptor))
        self._mapping = mmap.mmap(self._descriptor, 0, access=mmap.ACCESS_READ)
        self._uses = 0
        self.content = memoryview(self._mapping)

    def note_use(self) -> None:
        """Now and then leaves the pages read so far to the system's cache, which can drop them.

        A use reads a few scattered rows, so in time the whole file would count as this process's.
        """
        if self._uses % _USES_BETWEEN_RELEASES == 0 and sys.platform != "win32":
            self._mapping.madvise(mmap.MADV_DONTNEED)
        self._uses += 1

    def is_unchanged(self) -> bool:
        """Whether the file is as it was when it was mapped.

        Ask before each use, because reading past the end of a file cut short kills the process.
        """
        return _stamp(os.fstat(self._descriptor)) == self._stamp


class TableFile:
    """The file of one strategy table.

    Its name has a hash of the ruleset's scoring, so a changed rule never reads old numbers.
    """

    def __init__(self, folder: Path, kind: str, ruleset: Ruleset) -> None:
        scoring = [(row.pattern, row.fixed_points) for row in ruleset.categories]
        content = repr((_FORMATS[kind], scoring, ruleset.bonus_threshold, ruleset.bonus_points))
        self.path = folder / f"{kind}-{hashlib.sha256(content.encode()).hexdigest()[:16]}.table"

    def lock(self, timeout: float = -1) -> FileLock:
        """The lock to hold while building. The system frees it if its holder is killed."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(".lock"), timeout=timeout)

    def stamp(self) -> Stamp | None:
        """The file's stamp, or None if it is missing or of the wrong length. Reads only its end."""
        try:
            with self.path.open("rb") as file:
                length = file.seek(-_TRAILER_BYTES, os.SEEK_END)
                whole = int.from_bytes(file.read(_LENGTH_BYTES)) == length
                return _stamp(os.fstat(file.fileno())) if whole else None
        except OSError:
            return None

    def read(self) -> memoryview | None:
        """A private copy of the content, or None if the file is missing or damaged."""
        try:
            return self._checked(memoryview(self.path.read_bytes()))
        except OSError:
            return None

    def map(self) -> MappedTable | None:
        """The content mapped into memory, or None if the file is missing or damaged."""
        try:
            mapped = MappedTable(self.path)
        except (OSError, ValueError):  # An empty file cannot be mapped.
            return None
        checked = self._checked(mapped.content)
        if checked is None:
            return None
        mapped.content = checked
        mapped.note_use()
        return mapped

    def write(self, pieces: Iterable[bytes | memoryview]) -> None:
        """Writes a partial file and renames it into place. Call this with the lock held.

        Any other partial file is then what a killed build left, so it is deleted.
        """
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

    def _checked(self, stored: memoryview) -> memoryview | None:
        """The file's bytes without their trailer, or None if its length or hash is wrong."""
        content, trailer = stored[:-_TRAILER_BYTES], stored[-_TRAILER_BYTES:]
        digest = hashlib.sha256(self.path.name.encode())
        digest.update(content)
        return (
            content if trailer == len(content).to_bytes(_LENGTH_BYTES) + digest.digest() else None
        )


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns
