"""The columns of each table, and building tables from records."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

import numpy as np
import pyarrow as pa

from swarm.records import Ballot, Document, Evidence

TABLES = ("documents", "evidence", "ballots", "verdicts", "entities", "entity_ballots")
_NUMBERS = {
    "row": pa.int64(),
    **dict.fromkeys(["start", "end", "frame", "modifies", "mentions"], pa.int32()),
    **dict.fromkeys(["value", "charge", "score", "confidence", "weight", "relevance"], pa.float64()),
    **dict.fromkeys(["positive", "negative", "neutral"], pa.float64()),
}
# The keys of a group of rows, the fields of its records, and the columns that come first after the keys.
_LAYOUTS = {
    "evidence": (("row", "id", "voter"), Evidence._fields, ("slave", "start", "end", "entry", "value", "frame")),
    "ballots": (("row", "id", "voter"), Ballot._fields, ("polarity", "score", "confidence")),
    "entities": (("row", "id"), ("entity", "kind", "mentions", "relevance"), ()),
}


def _column(name: str, values: Sequence[Any]) -> pa.Array:
    return pa.array(values, _NUMBERS.get(name, pa.string()))


class Rows:
    """Collects groups of records that share their keys."""

    def __init__(self, table: str) -> None:
        self._key_names, self._fields, self._first = _LAYOUTS[table]
        self._keys: list[tuple[Any, ...]] = []
        self._sizes: list[int] = []
        self._records: list[tuple[Any, ...]] = []

    def add(self, keys: tuple[Any, ...], records: Sequence[tuple[Any, ...]]) -> None:
        self._keys.append(keys)
        self._sizes.append(len(records))
        self._records += records

    def table(self) -> pa.Table:
        groups = np.repeat(np.arange(len(self._sizes)), np.array(self._sizes, int))
        keys = {
            name: _column(name, [key[i] for key in self._keys]).take(groups) for i, name in enumerate(self._key_names)
        }
        columns = [list(map(itemgetter(at), self._records)) for at in range(len(self._fields))]
        fields = {name: _column(name, values) for name, values in zip(self._fields, columns, strict=True)}
        return pa.table(keys | {name: fields[name] for name in self._first} | fields)


def documents(rows: range, items: list[Document]) -> pa.Table:
    fixed = {name: [getattr(item, name) for item in items] for name in ("id", "text", "date", "target")}
    columns = {"row": _column("row", rows)} | {name: _column(name, values) for name, values in fixed.items()}
    for name in dict.fromkeys(name for item in items for name in item.extra):
        columns[name] = pa.array([item.extra.get(name) for item in items], pa.string())
    return pa.table(columns)


def with_verdicts(entities: pa.Table, verdicts: pa.Table) -> pa.Table:
    entities = entities.select([*_LAYOUTS["entities"][0], *_LAYOUTS["entities"][1]])
    for name in ("polarity", "score", "status"):
        entities = entities.append_column(name, verdicts[name])
    return entities


def records(table: pa.Table, kind: Any) -> list[Any]:
    """The rows as `Evidence` or `Ballot` records."""
    return list(map(kind._make, zip(*(table[name].to_pylist() for name in kind._fields), strict=True)))
