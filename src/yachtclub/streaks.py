"""Counts the days in a row on which a player has done a daily thing."""

from collections.abc import Mapping
from datetime import date, timedelta


def streak(played: Mapping[str, str], today: date) -> int:
    """The completed days in a row, up to today. A day that can still be completed breaks none."""
    count, day = 0, today if today.isoformat() in played else today - timedelta(days=1)
    while (status := played.get(day.isoformat())) in ("completed", "playing"):
        count += status == "completed"
        day -= timedelta(days=1)
    return count
