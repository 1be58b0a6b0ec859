"""Joining the items that a batch takes from an earlier run with those that it reads again."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from swarm.engine.agents import Placed
from swarm.lexicon.trie import Trie
from swarm.voting.election import UNREAD


class Carryover:
    def __init__(self, part: dict[str, bytes], sources: dict[str, str]) -> None:
        self._sources = sources
        self._tables = {name: pq.ParquetFile(pa.BufferReader(content)).read() for name, content in part.items()}
        documents = self._tables.pop("documents").select(["row", "id", "text", "date", "target"]).to_pydict()
        statuses = self._tables.pop("verdicts")["status"].to_pylist()
        items = zip(*documents.values(), strict=True)
        self._read = {item for item, status in zip(items, statuses, strict=True) if status not in UNREAD}
        self.texts = {text for _, _, text, _, _ in self._read}
        self._rows: list[int] = []

    def others(self, items: Iterable[Placed], edited: Trie) -> Iterator[Placed]:
        """Those that must be read again. The rest are noted for `joined`."""
        for row, document, item in items:
            was_read = (row, document.id, document.text, document.date, document.target) in self._read
            if was_read and not item.unread and not edited.matches(item.parse):
                self._rows.append(row)
            else:
                yield row, document, item

    def joined(self, name: str, fresh: pa.Table) -> pa.Table:
        kept = self._tables[name].filter(pc.field("row").isin(pa.array(self._rows, pa.int64())))
        if name == "evidence" and self._sources:
            coded = kept["source"].combine_chunks().dictionary_encode()
            moved = pa.array([self._sources.get(old, old) for old in coded.dictionary.to_pylist()], pa.string())
            kept = kept.set_column(kept.column_names.index("source"), "source", moved.take(coded.indices))
        return pa.concat_tables([kept.select(fresh.column_names), fresh]).sort_by("row")
