"""Dates as people spell them, turned into ISO dates that keep their zone."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Literal
from zoneinfo import ZoneInfo

from dateutil import parser

from swarm.errors import SwarmError
from swarm.records import Document

DateOrder = Literal["dmy", "mdy", "ymd"]
AS_TYPED = "input_date"
"""The column that keeps a date's own spelling, where that is not the ISO one."""

_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d{1,2}) ?([/.-]) ?(\d{1,2}) ?\2 ?\d\d(\d\d)?(?!\d)")
_LAST_SHORT_YEAR = 2049  # after that, 75 is 1975
_PLACES = {"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver", "PT": "America/Los_Angeles"}
_MOST_WAITING = 100_000
_EXCEL_EPOCH = datetime(1899, 12, 30)
_HOURS: dict[str, float] = {
    "UTC": 0,
    "UT": 0,
    "GMT": 0,
    "Z": 0,
    "BST": 1,
    "CET": 1,
    "CEST": 2,
    "EET": 2,
    "EEST": 3,
    "HKT": 8,
    "JST": 9,
}
_HOURS |= {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_HOURS |= {"IST": 5.5, "SGT": 8, "KST": 9, "AEST": 10, "AEDT": 11, "MSK": 3}


def with_iso_dates(documents: Iterable[Document], order: DateOrder | None, where: str) -> Iterator[Document]:
    """After a date such as 03/04/2020, items wait until one such as 25/04/2020 shows which number is the day."""
    waiting: list[Document] = []
    shown_by = None
    for document in documents:
        shown = order_shown(document.date) if order != "ymd" else None
        if shown in ("dmy", "mdy"):
            if order is None:
                order, shown_by = shown, document.date  # type: ignore[assignment]
            elif shown != order:
                other = f"the date '{shown_by}'" if shown_by else f"--date-order {order}"
                raise SwarmError(f"{where}: '{document.date}' and {other} have day and month in different orders.")
        if order is None and (waiting or shown):
            waiting.append(document)
            if len(waiting) > _MOST_WAITING:
                break
            continue
        yield from (_dated(item, order) for item in (*waiting, document))
        waiting = []
    if waiting:
        raise SwarmError(
            f"{where}: in the date '{waiting[0].date}', more than one number could be the day. "
            "Say which with --date-order dmy, mdy or ymd."
        )


def order_shown(written: str | None) -> str | None:
    match = _DAY_AND_MONTH.search(written or "")
    if match and match[2] == "-" and not match[4] and len(match[1]) == 2:  # 20-03-04 may also begin with its year
        return "either"
    if not match or match[1].lstrip("0") == match[3].lstrip("0"):
        return None
    first, second = int(match[1]), int(match[3])
    if min(first, second) > 12 or not first or not second or max(first, second) > 31:
        return None
    return "mdy" if second > 12 else "dmy" if first > 12 or match[2] == "." else "either"


def _dated(document: Document, order: DateOrder | None) -> Document:
    if (typed := document.date) and (iso := iso_date(typed, order)) != typed:
        document.date = iso
        document.extra.setdefault(AS_TYPED, typed)
    return document


@lru_cache(10_000)
def iso_date(written: str, order: DateOrder | None = None) -> str | None:
    """None unless it names a year, a month and a day."""
    try:
        moment = _moment(written, order) if len(written) < 100 else None
    except ValueError, ArithmeticError, KeyError, OSError:
        return None
    if moment is None:
        return None
    has_time = moment.tzinfo or moment.time() != datetime.min.time()
    return (moment if has_time else moment.date()).isoformat()


def _moment(written: str, order: DateOrder | None) -> datetime | None:
    written = re.sub(r"\|+|(?<=^\d{8})\.0$|^\D*\b(published|updated|posted)( on)?:?", " ", written, flags=re.I).strip()
    if re.fullmatch(r"(19|20)\d{8}(\d\d)?", written):  # to the hour or the minute; as Unix times they would be far off
        return datetime.strptime(written.ljust(12, "0"), "%Y%m%d%H%M")
    if place := re.search(r"\b([A-Z][a-z]+/[A-Za-z_/]+|[ECMP]T)$", written):
        moment = _moment(written[: place.start()], order)
        return moment and moment.replace(tzinfo=ZoneInfo(_PLACES.get(place[0], place[0])))
    if re.fullmatch(r"\d{5}(\.\d+)?", written):  # a spreadsheet's count of days
        return _EXCEL_EPOCH + timedelta(seconds=round(float(written) * 86400))
    if unix := re.fullmatch(r"(\d{9,10})(\d{3}|\.\d+)?", written):
        return datetime.fromtimestamp(int(unix[1]), UTC)
    day_first = order == "dmy" and bool(_DAY_AND_MONTH.search(written))
    written = re.sub(r"\b(GMT|UTC)(?=[-+]\d)", "", written)  # dateutil would turn the sign round
    # dateutil fills in what is missing, which shows as a difference between two tries.
    one, other = (
        parser.parse(written, default=default, dayfirst=day_first, yearfirst=order == "ymd", tzinfos=_offset)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    if one.year > _LAST_SHORT_YEAR and str(one.year) not in written:
        return one.replace(year=one.year - 100) if one == other else None
    return one if one == other else None


def _offset(name: str | None, seconds: int | None) -> int | None:
    """From a table, for dateutil would ask this machine."""
    return round(_HOURS[name] * 3600) if seconds is None and name in _HOURS else seconds
