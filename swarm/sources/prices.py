"""Daily closing prices, as Yahoo, FRED, Stooq and spreadsheets give them."""

import re
from datetime import date
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from swarm.errors import SwarmError, suggest
from swarm.records import Document
from swarm.sources.columns import as_text, plain
from swarm.sources.dates import DateOrder, iso_date, with_iso_dates
from swarm.sources.delimited import LINES_ABOVE_HEADER, filled
from swarm.sources.grid import Rows, numbers, read_grid

_DATES = ("date", "observationdate", "data", "datum", "datetime", "timestamp", "day", "time")
_CLOSES = ("adjclose", "adjustedclose", "close", "closelast", "closingprice", "zamkniecie", "last", "price", "value")
_MISSING = ("", ".", "-", "null", "na", "n/a", "#n/a", "nan", "nd", "none")


def read_prices(source: Any, column: str | None, order: DateOrder | None, encoding: str | None) -> dict[date, float]:
    """From a file, a DataFrame or a Series, in order. A day without a price had no trading."""
    if hasattr(source, "reset_index"):
        where, frame = "the prices", source.reset_index(drop=source.index.dtype.kind in "iu")
        cells = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
        header = [str(name[0] if isinstance(name, tuple) else name) for name in frame.columns]
        sheets = [[header, *([as_text(cell) or "" for cell in row] for row in cells)]]
    else:
        where, sheets = str(source), list(read_grid(Path(source), encoding).values())
    dates, cells = _columns(max(sheets, key=len), column, where)
    dated = with_iso_dates((Document("", "", own or None) for own in dates), order, where)
    prices: dict[date, float] = {}
    for typed, document, cell, price in zip(dates, dated, cells, numbers(cells), strict=True):
        if cell.lower() in _MISSING or (price is None and not document.date):  # a holiday, or a note
            continue
        if not document.date:
            raise SwarmError(f"{where}: the price {cell} has '{typed}' in place of a date.")
        if price is None or price <= 0:
            raise SwarmError(f"{where}: on {typed}, '{cell}' is no price. Returns need prices above zero.")
        if prices.setdefault(date.fromisoformat(document.date[:10]), price) != price:
            raise SwarmError(f"{where} has several prices on {document.date[:10]}. Keep one a day, of one security.")
    days = sorted(prices)
    if len(days) < 2:
        raise SwarmError(f"{where} has too few dated prices: {len(days)}.")
    if (step := median((later - day).days for day, later in pairwise(days))) > 4:
        raise SwarmError(f"{where} has a price about every {step:.0f} days. Export daily prices.")
    return {day: prices[day] for day in days}


def _columns(rows: Rows, column: str | None, where: str) -> tuple[list[str], list[str]]:
    wanted = [_name(column)] if column else _CLOSES
    for at, row in enumerate(rows[:LINES_ABOVE_HEADER]):
        header = list(map(_name, row))
        dates = next((header.index(name) for name in _DATES if name in header), 0)
        closes = [[own for own, name in enumerate(header) if name == close and own != dates] for close in wanted]
        if found := next(filter(None, closes), None):
            if len(found) > 1:
                raise SwarmError(f"{where} has {len(found)} columns '{row[found[0]]}'. Keep those of one security.")
            return [own[dates] for own in rows[at + 1 :]], [own[found[0]] for own in rows[at + 1 :]]
    first = next((at for at, row in enumerate(rows) if any(iso_date(cell, "mdy") for cell in row)), 0)
    columns = [list(own) for own in zip(*rows[first:], strict=True) if 2 * filled(own) > len(own)]
    header = list(map(_name, filter(None, rows[max(first - 1, 0)])))  # as from FRED, which names the series
    if column or len(columns) != 2 or {"open", "high", "low", "volume"}.intersection(header):
        names = suggest(column or "close", filter(None, rows[max(first - 1, 0)]))
        raise SwarmError(f"{where} has no column '{column or 'Close'}'. Name that of prices with --column. {names}")
    return (columns[1], columns[0]) if header[1:2] and header[1] in _DATES else (columns[0], columns[1])


def _name(cell: str) -> str:
    return re.sub(r"\W", "", plain(cell))
