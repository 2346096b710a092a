"""The announcement that every page shows. Each server keeps a copy, so a page reads nothing."""

from collections.abc import Mapping

from yachtclub.store import Database, Tx
from yachtclub.store.queries import site
from yachtclub.store.queries.site import SiteText

NAME = "announcement"
REFRESH_SECONDS = 2.0


def read(tx: Tx) -> SiteText | None:
    found = site.get_text(tx, NAME)
    return found if found and found.text else None


class Announcement:
    def __init__(self, database: Database) -> None:
        self.current: SiteText | None = None
        self._database = database

    async def refresh(self) -> None:
        self.current = await self._database.read(read)

    def to_show(self, cookies: Mapping[str, str]) -> SiteText | None:
        """A browser remembers the one that it dismissed by its `changed_at`."""
        current, dismissed = self.current, cookies.get("yacht_dismissed")
        return current if current and str(current.changed_at) != dismissed else None
