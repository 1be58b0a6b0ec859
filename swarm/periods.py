"""News time: days, the periods that they fall in, and the terms for which a fact holds."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from swarm.errors import SwarmError, suggest
from swarm.yamlfile import mistake

Period = Literal["day", "week", "month", "quarter", "year"]
Every = Literal["hour", Period]
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
TERM_KEYS = ("from", "until")


@lru_cache(10_000)
def day_of(stored: str | None) -> date | None:
    """Of an item's ISO date. With a zone it is the day in UTC, so that a later item is never on an earlier day."""
    try:
        moment = datetime.fromisoformat(stored or "")
        return (moment.astimezone(UTC) if moment.tzinfo else moment).date()
    except ValueError, OverflowError:
        return None


def checked_period(period: Period) -> Period:
    if period not in get_args(Period):
        raise SwarmError(f"unknown period '{period}'. {suggest(period, get_args(Period))}")
    return period


def start_of(day: date, period: Period) -> date:
    """Weeks start on Monday."""
    if period in _MONTHS:
        return day.replace(month=day.month - (day.month - 1) % _MONTHS[period], day=1)
    return day - timedelta(day.weekday() if period == "week" else 0)


def later(start: date, period: Period, count: int = 1) -> date:
    """The start of a period so many after the one that begins on `start`."""
    try:
        if period in _MONTHS:
            years, month = divmod(start.month - 1 + count * _MONTHS[period], 12)
            return date(start.year + years, month + 1, 1)
        return start + timedelta(count * (7 if period == "week" else 1))
    except ValueError, OverflowError:
        return date.max


class Term(NamedTuple):
    """Both days belong to it. An undated item lies in no term."""

    first: date = date.min
    last: date = date.max

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last

    def overlaps(self, other: Term) -> bool:
        return self.first <= other.last and other.first <= self.last

    def written(self) -> dict[str, str]:
        return {key: str(day) for key, day, end in zip(TERM_KEYS, self, Term(), strict=True) if day != end}

    @classmethod
    def read(cls, written: Mapping[Any, Any]) -> Term | None:
        """From the keys `from` and `until`. A year or a month stands for all of its days."""
        if written.keys().isdisjoint(TERM_KEYS):
            return None
        first = _days(written["from"])[0] if "from" in written else date.min
        last = _days(written["until"])[1] if "until" in written else date.max
        if last < first:
            raise mistake(written["until"], f"'until' ({last}) comes before 'from' ({first}).")
        return cls(first, last)


def _days(written: Any) -> tuple[date, date]:
    try:
        parts = [int(part) for part in str(written).split("-")]
        first = date(*[*parts, 1, 1][:3])
        periods: tuple[Period, ...] = ("year", "month", "day")
        if first.year >= 1000:
            return first, later(first, periods[len(parts) - 1]) - timedelta(1)
    except ValueError, IndexError, OverflowError:
        pass
    raise mistake(written, f"'{written}' is no date. Write it like 2012-05-15, 2012-05 or 2012.")
