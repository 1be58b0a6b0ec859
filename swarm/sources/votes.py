"""A plain table of votes: a row for each item and voter, with a label."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.columns import Columns, as_text, plain
from swarm.sources.dates import with_iso_dates
from swarm.sources.delimited import sound_rows
from swarm.sources.opening import File, suffix_of

_NAMES = {
    "item": ("item", "task", "id", "item id"),
    "voter": ("voter", "rater", "worker", "annotator", "coder"),
    "label": ("label", "vote", "polarity"),
    "gold": ("gold", "truth"),
    "date": ("date",),
}
_MISSING = ("NA", "N/A", "NaN", "nan")
_OPTIONAL = ("gold", "date")


class Vote(NamedTuple):
    item: str
    voter: str
    label: str
    gold: str
    date: str | None


class _VoteColumns(Columns):
    def has_text(self, header: Any) -> bool:
        return any(plain(name) in _NAMES["voter"] for name in header)

    def no_text(self, header: Any, where: str) -> SwarmError:
        return _missing("voter", header, where)


def read_votes(source: Any, columns: Columns, encoding: str | None) -> Iterator[Vote]:
    """From a CSV file or a DataFrame."""
    if hasattr(source, "itertuples"):
        cells = source.astype(object).where(source.notna(), None).itertuples(index=False)
        yield from _votes(iter([source.columns, *cells]), columns, "the DataFrame")
    elif not Path(source).is_file():
        raise SwarmError(f"there is no run or table {source}.")
    elif suffix_of(Path(source)) not in (".csv", ".tsv", ".tab", ".txt"):
        raise SwarmError(f"{source} is neither a run nor a CSV file. Save the table as CSV.")
    else:
        with File(Path(source), str(source), encoding=encoding).text() as file:
            yield from _votes(sound_rows(file, str(source), _VoteColumns()), columns, str(source))


def _votes(rows: Iterator[Any], columns: Columns, where: str) -> Iterator[Vote]:
    header = [str(name) for name in next(rows)]
    found = list(map(plain, header))
    places = {
        role: next((found.index(name) for name in names if name in found), None) for role, names in _NAMES.items()
    }
    for role in (role for role, at in places.items() if at is None and role not in _OPTIONAL):
        raise _missing(role, header, where)
    records: Iterator[dict[str, Any]] = (
        {role: "" if at is None else (as_text(row[at]) or "").strip() for role, at in places.items()} for row in rows
    )
    dated = with_iso_dates(
        (Document("", "", r.pop("date") or None, extra=r) for r in records), columns.date_order, where
    )
    for document in dated:
        item, voter, label, gold = (document.extra[role] or "" for role in Vote._fields[:4])
        if not item or not voter:
            raise SwarmError(f"{where}: a vote of '{item or voter or label}' lacks its item or its voter.")
        yield Vote(item, voter, "" if label in _MISSING else label, "" if gold in _MISSING else gold, document.date)


def _missing(role: str, header: Any, where: str) -> SwarmError:
    names = " or ".join(_NAMES[role][:3])
    return SwarmError(f"{where}: there is no column named {names}; found: {', '.join(header[:20])}.")
