"""The terms of linear models, which are most of a run's evidence.

On disk, a term's source is its table of weights. The line would take a sixth of the folder, so reading looks it up.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from swarm.records import Evidence, Terms
from swarm.slaves.weights import line_numbers


def row_count(evidence: Sequence[Evidence]) -> int:
    return sum(len(item.entries) if type(item) is Terms else 1 for item in evidence)


def spelt_out(table: pa.Table, records: Sequence[tuple[Any, ...]]) -> pa.Table:
    """The table of these records, with a row for each term in place of each sum of terms."""
    sums = {at: item for at, item in enumerate(records) if type(item) is Terms}
    if not sums:
        return table
    sizes, is_a_sum = np.ones(len(records), int), np.zeros(len(records), bool)
    sizes[list(sums)], is_a_sum[list(sums)] = [len(terms.entries) for terms in sums.values()], True
    rows, is_a_term = np.repeat(np.arange(len(records)), sizes), np.repeat(is_a_sum, sizes)
    value, charge, start, end = np.concatenate([terms.numbers for terms in sums.values()]).T
    own = {
        "entry": pa.array(list(chain.from_iterable(terms.entries for terms in sums.values())), pa.string()),
        "value": pa.array(value),
        "charge": pa.array(charge),
        "start": pa.array(start.astype(np.int32), mask=start < 0),
        "end": pa.array(end.astype(np.int32), mask=end < 0),
    }
    places = rows.copy()
    places[is_a_term] = len(records) + np.arange(len(value))
    return pa.table(
        {
            name: pa.concat_arrays([*column.chunks, own[name]]).take(places) if name in own else column.take(rows)
            for name, column in zip(table.column_names, table.columns, strict=True)
        }
    )


class TermLines:
    def __init__(self, file_named: Callable[[str], Path | None]) -> None:
        """It finds a roster's file by its name in traces."""
        self._lines_of = cache(lambda name: line_numbers(path) if (path := file_named(name)) else {})

    def source(self, stored: str | None, entry: str) -> str | None:
        line = self._lines_of(stored).get(entry) if stored else None
        return f"{stored}:{line}" if line else stored

    def added_to(self, evidence: pa.Table) -> pa.Table:
        pairs = pc.binary_join_element_wise(evidence["source"], evidence["entry"], "\0").combine_chunks()
        coded = pairs.dictionary_encode()
        sources = pa.array([self.source(*pair.split("\0", 1)) for pair in coded.dictionary.to_pylist()], pa.string())
        return evidence.set_column(evidence.column_names.index("source"), "source", sources.take(coded.indices))
