"""The columns of each table, and building tables from records."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from swarm.records import LABELS, Ballot, Document, Evidence
from swarm.store.terms import spelt_out
from swarm.voters.beliefs import Change

OF_THE_RUN = ("beliefs", "rule_state")
"""These are about periods and not items, and have one part."""
TABLES = ("documents", "evidence", "ballots", "verdicts", "entities", "entity_ballots", "copies", *OF_THE_RUN)
_AT_ONCE = 6000  # records, which are then still in the processor's cache
_NUMBERS = {
    "row": pa.int64(),
    **dict.fromkeys(["start", "end", "frame", "modifies", "mentions"], pa.int32()),
    **dict.fromkeys(["value", "charge", "score", "confidence", "weight", "relevance"], pa.float64()),
    **dict.fromkeys(["positive", "negative", "neutral"], pa.float64()),
}
# These are smaller without a dictionary.
_ENCODINGS = {
    "row": "DELTA_BINARY_PACKED",
    **dict.fromkeys(["id", "text", "start", "end", "score", "confidence", *LABELS], "PLAIN"),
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
        self._table, self._key_names = table, _LAYOUTS[table][0]
        self._keys: list[tuple[Any, ...]] = []
        self._sizes: list[int] = []
        self._records: list[tuple[Any, ...]] = []
        self._done: list[pa.Table] = []

    def add(self, keys: tuple[Any, ...], records: Sequence[tuple[Any, ...]]) -> None:
        self._keys.append(keys)
        self._sizes.append(len(records))
        self._records += records
        if len(self._records) >= _AT_ONCE:
            self._put_in_columns()

    def table(self) -> pa.Table:
        self._put_in_columns()
        return pa.concat_tables(self._done)

    def _put_in_columns(self) -> None:
        groups = np.repeat(np.arange(len(self._sizes)), np.array(self._sizes, int))
        keys = {
            name: _column(name, [key[i] for key in self._keys]).take(groups) for i, name in enumerate(self._key_names)
        }
        self._done.append(spelt_out(pa.table(keys | columns_of(self._table, self._records)), self._records))
        self._keys, self._sizes, self._records = [], [], []


def columns_of(table: str, records: Sequence[tuple[Any, ...]]) -> dict[str, pa.Array]:
    _, names, first = _LAYOUTS[table]
    kind = pa.struct([(name, _NUMBERS.get(name, pa.string())) for name in names])
    columns = dict(zip(names, pa.array(records, kind).flatten(), strict=True))
    return {name: columns[name] for name in first} | columns


def beliefs(changes: dict[str, list[Change]]) -> pa.Table:
    texts = dict.fromkeys(["since", "voter", "kind", "entry", "change"], pa.string())
    schema = pa.schema(texts | {"before": pa.float64(), "after": pa.float64(), "rows": pa.list_(pa.int64())})
    rows = [
        change._asdict() | {"since": str(change.since), "voter": voter}
        for voter, own in changes.items()
        for change in own
    ]
    return pa.Table.from_pylist(rows, schema).sort_by("since")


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


def encoded(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    encodings = {name: encoding for name, encoding in _ENCODINGS.items() if name in table.column_names}
    coded = [name for name in table.column_names if name not in encodings]
    pq.write_table(
        table,
        sink,
        compression="zstd",
        compression_level=3,
        use_dictionary=coded,
        column_encoding=encodings,
        write_statistics=["row"],
    )
    return sink.getvalue().to_pybytes()


def records(table: pa.Table, kind: Any) -> list[Any]:
    """The rows as `Evidence` or `Ballot` records."""
    return list(map(kind._make, zip(*(table[name].to_pylist() for name in kind._fields), strict=True)))
