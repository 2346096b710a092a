"""Wall-clock time. It is stored and sent as Unix milliseconds everywhere."""

import time
from datetime import date, datetime, timedelta, timezone

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_JAPAN = timezone(timedelta(hours=9))


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def japan_date(at: int) -> date:
    return datetime.fromtimestamp(at // SECOND, _JAPAN).date()


def japan_time(at: int) -> str:
    moment = datetime.fromtimestamp(at // SECOND, _JAPAN)
    return f"{moment.hour}:{moment.minute:02}"


def start_of_japan_date(day: date) -> int:
    return int(datetime(day.year, day.month, day.day, tzinfo=_JAPAN).timestamp()) * SECOND


def end_of_japan_date(day: date) -> int:
    return start_of_japan_date(day) + DAY
